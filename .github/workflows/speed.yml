# Fails a pull request that makes the library slower, and shows the comparison as the job's summary.
name: Speed
on: pull_request
permissions:
  contents: read
jobs:
  compare:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2 # HEAD is the trial merge, and its first parent the base branch
      - run: scripts/bootstrap tmbench
      - run: scripts/compare-revisions HEAD^1 HEAD
