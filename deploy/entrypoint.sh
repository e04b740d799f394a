#!/bin/sh
# The image's entry point. The default SQLite file would vanish with the container.
case "${1-} ${DATABASE_URL-}${DATABASE_URL_FILE:+file://}" in
"run "*://*) ;;
"run "*)
    echo "DATABASE_URL must be set, or a redeploy would wipe every game:" \
        "use postgres://user:password@host/name, or sqlite:///abs/path on a volume." >&2
    exit 1
    ;;
esac
exec bluffburn "$@"
