# shellcheck shell=sh
# Ends the script at once on any other system, saying what to use instead.

case $(uname -s) in
  Linux) ;;
  Darwin)
    echo "error: judge needs Linux. On macOS, run it in a Linux virtual machine." >&2
    exit 3
    ;;
  *)
    echo "error: judge needs Linux. Use WSL2 on Windows (wsl --install), or a virtual machine." >&2
    exit 3
    ;;
esac
