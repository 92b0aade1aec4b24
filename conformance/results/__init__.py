"""The result record, the file that holds a run, and expectations."""
