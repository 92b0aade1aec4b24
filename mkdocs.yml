site_name: xla-conformance
theme: readthedocs
site_dir: build/site
strict: true
exclude_docs: "!.github"
hooks: [tools/site_files.py]
validation: {anchors: warn, omitted_files: warn}
nav:
  - Start here:
      - Overview: README.md
      - docs/installing.md
      - docs/new-device.md
      - docs/my-model.md
      - docs/new-op.md
  - How to:
      - docs/running.md
      - docs/devices.md
      - docs/backends.md
      - docs/verify.md
      - docs/expectations.md
      - docs/shrinking.md
      - docs/cases.md
      - docs/ops.md
  - How it judges:
      - docs/primer.md
      - docs/bounds.md
      - docs/relaxations.md
      - docs/coverage.md
      - docs/benchmarks.md
  - Reference:
      - docs/commands.md
      - docs/case-keys.md
      - docs/results.md
      - docs/op-list.md
      - docs/findings.md
      - docs/architecture.md
      - CONTRIBUTING.md
      - CHANGELOG.md
