"""Making sure that no answer or hidden check is in what students are handed."""
