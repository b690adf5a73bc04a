# Checks and deploys only what a change affects. docs/releases.md lists its variable and secrets.
name: apps

on:
  pull_request:
  push:
    branches: [main]
  # By hand, every app counts as affected.
  workflow_dispatch:

permissions:
  contents: read

# Runs on main wait their turn, so that an older build is never promoted over a newer one.
concurrency:
  group: apps-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  plan:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
    outputs:
      apps: ${{ steps.affected.outputs.apps }}
      site: ${{ steps.affected.outputs.site }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - id: affected
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
          GH_TOKEN: ${{ github.token }}
        run: |
          # Since the last run that deployed everything, so that a failed or skipped one loses nothing.
          if [ "$GITHUB_EVENT_NAME" = push ]; then
            BASE=$(gh run list --workflow apps.yml --branch main --event push --status success \
              --limit 1 --json headSha --jq '.[].headSha')
          fi
          node scripts/affected.js "$BASE"

  app:
    needs: plan
    if: needs.plan.outputs.apps != '[]'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.plan.outputs.apps) }}
    env:
      APP: ${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq fonts-noto-cjk
      - run: npm test -w "$APP"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ matrix.name }}/dist

  site:
    needs: plan
    if: needs.plan.outputs.site == 'true'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq fonts-noto-cjk postgresql
      - run: .ci/run

  deploy:
    needs: [plan, app, site]
    if: >-
      !cancelled() && github.ref == 'refs/heads/main' && vars.RELEASE_URL != ''
      && needs.app.result == 'success' && needs.site.result != 'failure'
    runs-on: ubuntu-latest
    environment: production
    strategy:
      # In the plan's order, which is the one that the gate asks for.
      max-parallel: 1
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.plan.outputs.apps) }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm run build -- server
      - uses: actions/download-artifact@v5
        with:
          name: ${{ matrix.name }}
          path: tested-build
      - run: node cli/bin/workation.js release deploy tested-build
        env:
          RELEASE_URL: ${{ vars.RELEASE_URL }}
          RELEASE_TOKEN: ${{ secrets[matrix.secret] }}
