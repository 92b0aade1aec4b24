"""Reports. Each is a function of results.jsonl."""
