"""The tables that people edit in a spreadsheet program: CSV files and Excel workbooks."""
