# Bash completion for arcade. Options, games and levels all come from the program itself.

_arcade() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local arcade=${COMP_WORDS[0]} help levels games choices= files= word skip=
    local -a words=()
    [[ $arcade == '~/'* ]] && arcade=$HOME/${arcade:2}

    # Bash makes three words of --color=never, and two of --color= alone.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    help=$("$arcade" --help 2>/dev/null)
    levels=$("$arcade" list 2>/dev/null)
    games=$(cut -f1 <<<"$levels" | uniq)

    # What is neither an option nor an option's value.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == = ]]; then
            skip=yes
        elif [[ $skip ]]; then
            skip=
        elif [[ $word == -* ]]; then
            grep -q -- "^  $word [^ ]" <<<"$help" && skip=yes
        else
            words+=("$word")
        fi
    done

    if [[ $skip ]]; then
        choices=$(awk -v flag="$previous" '$1 == flag && $2 ~ /\|/ { gsub(/\|/, " ", $2); print $2 }' <<<"$help")
        [[ $previous == --record || $previous == --ghost ]] && files=yes
    elif [[ $current == -* ]]; then
        choices=$(awk '/^  --/ { print $1 }' <<<"$help")
    else
        case ${#words[@]}:${words[0]} in
        0:) choices="$games $(awk '$1 == "arcade" && $2 ~ /^[a-z]/ { print $2 }' <<<"$help")" ;;
        1:tour | 1:host | 1:list | 1:scores | 1:show | 1:sim | 1:check | 1:edit | 1:share) choices=$games ;;
        1:join | 1:spectate) choices=$("$arcade" rooms 2>/dev/null | cut -f1) ;;
        1:watch | 1:verify | 1:export | 1:kiosk | 1:guests | *:check) files=yes ;;
        1:* | 2:host | 2:scores | 2:show | 2:sim | 2:edit | 2:share)
            choices=$(awk -v game="${words[-1]}" '$1 == game { print $2 }' <<<"$levels")
            [[ $choices ]] && files=yes
            ;;
        esac
    fi

    # Not compgen -W, which would expand whatever a level's file is called.
    local -a candidates
    read -r -d '' -a candidates <<<"$choices"
    COMPREPLY=()
    for word in "${candidates[@]}"; do
        [[ $word == "$current"* ]] && printf -v word %q "$word" && COMPREPLY+=("$word")
    done

    # Files are offered only where no name fits, or `racer` would be taken for a folder racer/.
    if [[ $files && ${#COMPREPLY[@]} == 0 ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "$current")
    fi
    return 0
}

complete -F _arcade arcade arcade-static
