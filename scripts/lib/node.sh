# shellcheck shell=sh
# The npm packages that check and test the contest pages. Needs packages.sh.

# Installs them in the current folder, unless they match the lock file. Says nothing on standard
# output.
install_node_packages() (
  exec </dev/null >&2
  command -v npm >/dev/null || install_packages nodejs npm || exit
  exec 9<package.json
  flock 9 # two scripts may start at once
  installed=node_modules/.installed-lock.json
  if cmp -s package-lock.json "$installed"; then exit 0; fi
  echo "Installing the packages in package-lock.json"
  if ! npm ci --include=dev --ignore-scripts --no-audit --no-fund; then
    echo "They could not be installed. Run this once the npm registry can be reached: npm ci"
    exit 1
  fi
  cp package-lock.json "$installed"
)
