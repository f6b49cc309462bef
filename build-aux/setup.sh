# shellcheck shell=bash
# What the scripts in this folder share. Sourcing it sets $source_root.

source_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Prints the Debian packages in the named lists of build-aux/packages.
list_packages() {
  local list
  for list in "$@"; do
    sed -e 's/\s*#.*//' -e '/^$/d' "$source_root/build-aux/packages/$list.txt"
  done
}

is_installed() {
  dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Installs what is missing of the named lists. Without apt it can only say what is needed.
install_packages() {
  local package missing=() as_root=()

  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. If a step fails, install your system's equivalents of:" >&2
    list_packages "$@" | xargs | fold --spaces >&2
    return
  fi

  for package in $(list_packages "$@"); do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Some packages are missing. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi

  echo "Installing ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that is needed.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends -o Dpkg::Use-Pty=0 "${missing[@]}"
}

# configure FOLDER [OPTION…] sets a build folder up, or brings its options up to date.
configure() {
  local folder=$1
  shift

  if [[ ! -f $folder/build.ninja ]]; then
    meson setup "$@" "$folder" "$source_root"
  elif (($# > 0)); then
    meson setup --reconfigure "$@" "$folder" "$source_root"
  fi
}
