# docs/running.md says how to adapt this to a backend of your own.
name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: nightly

env:
  DEVICES: cpu cpu-sse4 cpu-o0 cpu-fast-math cpu-cluster
  SHARDS: 3
  TIER: nightly

jobs:
  plan:
    runs-on: ubuntu-latest
    outputs:
      matrix: ${{ steps.plan.outputs.matrix }}
    steps:
      - name: Devices by shards
        id: plan
        run: |
          matrix=$(jq -nc '{device: ($ENV.DEVICES / " "), shard: [range($ENV.SHARDS | tonumber) + 1]}')
          echo "matrix=$matrix" >> "$GITHUB_OUTPUT"

  shard:
    needs: plan
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install
        run: pip install .
      - name: Run
        env:
          DEVICE: ${{ matrix.device }}
          SHARD: ${{ matrix.shard }}
        # The merge gives the night's one verdict, and names any shard that left nothing.
        continue-on-error: true
        run: conformance run --tier "$TIER" --device "$DEVICE" --shard "$SHARD/$SHARDS" --out shard
      - if: ${{ always() }}
        uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.device }}-${{ matrix.shard }}
          path: shard/results.jsonl
          overwrite: true
          retention-days: 3

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
    outputs:
      rendered: ${{ steps.page.outcome == 'success' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install
        run: pip install .
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
      - name: Fetch the last seven nights
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          mkdir before
          # shellcheck disable=SC2016  # jq reads $ENV.
          runs=$(gh api "repos/$GITHUB_REPOSITORY/actions/artifacts?name=night" --jq '
            [.artifacts[] | select(.expired | not) | .workflow_run
              | select(.head_branch == $ENV.GITHUB_REF_NAME and .head_repository_id == .repository_id)
              | .id | select(tostring != $ENV.GITHUB_RUN_ID)] | unique | .[-7:][]')
          for run in $runs; do
            gh run download "$run" --name night --dir "before/$run"
          done
      - name: Merge
        if: ${{ !cancelled() }}
        shell: bash
        run: |
          read -ra devices <<< "$DEVICES"
          mapfile -t shards < <(find shards -name results.jsonl)
          mapfile -t nights < <(find before -name results.jsonl)
          status=0
          conformance report "${shards[@]}" "${devices[@]/#/--device=}" "${nights[@]/#/--baseline=}" \
            --out night > night.txt || status=$?
          cat night.txt
          tail -n 50 night.txt | sed 's/^/    /' >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
      - name: Score
        if: ${{ !cancelled() && hashFiles('night/results.jsonl') }}
        run: conformance summary night --markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Compare with the night before
        if: ${{ !cancelled() && hashFiles('night/results.jsonl') }}
        shell: bash
        run: |
          before=$(find before -name results.jsonl | sort --version-sort | tail -n 1)
          if [ -n "$before" ]; then
            conformance diff "$before" night --markdown | tee -a "$GITHUB_STEP_SUMMARY"
          fi
      - if: ${{ !cancelled() && hashFiles('night/results.jsonl') }}
        uses: actions/upload-artifact@v7
        with:
          name: night
          path: night
          overwrite: true
      - id: page
        if: ${{ !cancelled() && hashFiles('night/index.html') }}
        uses: actions/upload-pages-artifact@v5
        with:
          path: night

  publish:
    needs: merge
    if: ${{ !cancelled() && needs.merge.outputs.rendered == 'true' }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
