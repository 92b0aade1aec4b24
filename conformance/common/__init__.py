"""What every other package uses: files, options, ids, and how bad input is reported."""
