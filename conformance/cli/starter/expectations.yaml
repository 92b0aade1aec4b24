# Known failures, each with its reason. `conformance accept reports` adds those of the last run.
version: 1
expectations: []
