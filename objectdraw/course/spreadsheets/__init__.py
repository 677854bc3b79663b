"""Tables, as spreadsheet programs save them."""
