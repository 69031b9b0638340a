# shellcheck shell=sh
# The Debian packages that each job needs, and a way to install the missing ones.

# Arguments are more packages, to be installed in the same go.
install_build_packages() {
  # Debian 12's default Boost is too old, but it has 1.81 too.
  boost=
  if grep -qs '^12' /etc/debian_version; then boost=1.81; fi
  # The quicker linker has a package of its own in Debian 13.
  linker=
  if grep -qs '^13' /etc/debian_version; then linker=binutils-gold; fi
  install_packages gcc g++ ${linker:+"$linker"} tzdata cmake ninja-build pkg-config \
    libarchive-dev libfmt-dev libseccomp-dev \
    libsodium-dev libyaml-cpp-dev libsqlite3-dev libsqlitecpp-dev libssl-dev libcmark-gfm-dev \
    libcmark-gfm-extensions-dev libjs-katex libkainjow-mustache-dev libpugixml-dev libgumbo-dev \
    libjs-codemirror libre2-dev libutf8proc-dev libbz2-dev liblzma-dev libzstd-dev nettle-dev \
    zlib1g-dev libnats-dev "libboost-json$boost-dev" "libboost-url$boost-dev" \
    "libboost-program-options$boost-dev" "$@"
}

install_test_build_packages() {
  install_build_packages libgtest-dev libgmock-dev librapidcheck-dev python3
}

install_test_run_packages() {
  # The headless build is much lighter, but older systems lack it.
  browser=chromium
  if apt-cache show chromium-headless-shell >/dev/null 2>&1; then browser=chromium-headless-shell; fi
  # Ubuntu has Firefox only as a snap. Its test then says that it is skipped.
  firefox=
  if grep -qsx 'ID=debian' /etc/os-release; then firefox='firefox-esr'; fi
  new_servers=
  for server in nats-server nginx; do
    [ -e "/usr/sbin/$server" ] || new_servers="$new_servers $server"
  done
  install_packages pypy3 default-jdk-headless nodejs golang-go rustc fp-compiler \
    python3-numpy python3-venv ${firefox:+"$firefox"} \
    "$browser" fonts-wqy-microhei openssl python3-jsonschema python3-ruamel.yaml \
    dpkg-dev file fish man-db strace zsh nats-server nginx || return
  for server in $new_servers; do retire_service "$server"; done
}

# Debian starts a server when it is installed, and at each boot. The tests start their own.
retire_service() {
  [ -d /run/systemd/system ] || return 0
  as_root=
  [ "$(id -u)" = 0 ] || as_root=sudo
  $as_root systemctl disable --now "$1" >&2 ||
    echo "Could not turn $1 off; the tests do not need it to run." >&2
}

# Installs those of the named packages that are missing. Says nothing on standard output.
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This system has no apt. If the build fails, install its own packages for these, and the" >&2
    echo "static C and C++ libraries (on Fedora, glibc-static and libstdc++-static):" >&2
    echo "  $*" | sed 's/lib\([^ ]*\)-dev/\1/g; s/-dev\b//g' | fold -s -w 100 >&2
    return 0
  fi
  missing=
  for package in "$@"; do
    # shellcheck disable=SC2016 # dpkg-query expands it
    if ! dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
      missing="$missing $package"
    fi
  done
  [ -n "$missing" ] || return 0

  as_root=
  [ "$(id -u)" = 0 ] || as_root=sudo
  if [ -z "$as_root" ] || command -v sudo >/dev/null; then
    echo "Installing:$missing" >&2
    # A stale list or one broken source need not stop the install. --no-remove keeps apt from
    # taking away something of the user's to make room.
    # shellcheck disable=SC2086 # one word for each package
    if $as_root env DEBIAN_FRONTEND=noninteractive sh -c 'apt-get -qq update
        apt-get -qq install -y --no-install-recommends --no-remove "$@"' sh $missing \
      </dev/null >&2; then
      return 0
    fi
  fi
  echo "Some packages are missing and could not be installed. Run this, or ask an administrator to:" >&2
  echo "  sudo apt-get update && sudo apt-get install$missing" >&2
  return 1
}
