# shellcheck shell=bash
# Bash completion for voxstep. It reads commands and options from --help, so it is never out of date.

_voxstep() {
  local -r program=$1 word=$2
  local choices
  COMPREPLY=()
  if ((COMP_CWORD == 1)); then
    choices="--help --version $("$program" --help 2>/dev/null | sed -nE '/^subcommands:/I,/^$/s/^  ([a-z]+) .*/\1/p')"
  elif [[ $word == -* ]]; then
    choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed '/^Examples:/,$d' | grep -oE -- '--[a-z-]+' | sort -u)
  else
    return
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _voxstep voxstep
