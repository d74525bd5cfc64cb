# shellcheck shell=bash
# What the commands of this folder share. It reports on standard error, leaving standard output to the command.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

# install_packages COMMAND: installs those packages of debian-packages.txt that COMMAND needs and the machine lacks.
install_packages() {
  local package only_for missing=() sudo=()
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed: tools/debian-packages.txt lists what is needed." >&2
    return
  fi
  local installed
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n')
  while read -r package only_for; do
    [[ -z $package || $package == \#* || ${only_for:-$1} != "$1" ]] && continue
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done <"$root/tools/debian-packages.txt"
  ((${#missing[@]})) || return 0

  ((EUID == 0)) || sudo=(sudo)
  echo "Installing missing Debian packages${sudo[*]:+ with sudo}: ${missing[*]}" >&2
  "${sudo[@]}" apt-get update -qq >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build PRESET [TARGET...]: brings the targets, or everything, up to date.
build() (
  local preset=$1 folder=build
  shift
  [[ $preset == release ]] || folder=build-$preset
  cd "$root" || exit
  [[ -f $folder/build.ninja ]] || cmake --preset "$preset" --log-level=WARNING >&2
  cmake --build --preset "$preset" --target "${@:-all}" >&2
)
