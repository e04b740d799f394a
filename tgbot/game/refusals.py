"""Every reason for which a request changes nothing."""

from enum import StrEnum


class Refusal(StrEnum):
    # In a game
    GAME_OVER = "game-over"
    NOT_SEATED = "not-seated"
    ALREADY_OUT = "already-out"
    NOT_YOUR_MOVE = "not-your-move"
    OUT_OF_DATE = "out-of-date"
    BOX_TAKEN = "box-taken"
    BOX_NOT_TAKEN = "box-not-taken"
    TOP_CALL = "top-call"
    NO_ROLL_LEFT = "no-roll-left"
    ALL_KEPT = "all-kept"
    ILLEGAL_CALL = "illegal-call"
    STILL_PLAYING = "still-playing"
    UNREADABLE = "unreadable"
    NO_HINT = "no-hint"
    NOBODY_TO_UNSEAT = "nobody-to-unseat"
    TOO_LATE = "too-late"
    NO_LATE_SEATS = "no-late-seats"
    PAUSE_USED = "pause-used"
    PAUSE_NEEDLESS = "pause-needless"
    NOT_PAUSED = "not-paused"
    # Of a read
    READS_CLOSED = "reads-closed"
    YOURS_TO_ANSWER = "yours-to-answer"
    HELD_THE_BOX = "held-the-box"
    NO_READS = "no-reads"
    # In a lobby
    SOLO_LIVE = "solo-live"
    TABLE_LIVE = "table-live"
    AS_CHANNEL = "as-channel"
    NO_TABLE = "no-table"
    LOBBY_CLOSED = "lobby-closed"
    GAME_BEGUN = "game-begun"
    ALREADY_SEATED = "already-seated"
    TABLE_FULL = "table-full"
    TOO_FEW = "too-few"
    TOO_MANY_TABLES = "too-many-tables"
    UNSEATED = "unseated"
    # In a game night
    NIGHT_RUNNING = "night-running"
    NIGHT_AHEAD = "night-ahead"
    NIGHT_BEGUN = "night-begun"
    NIGHT_CLOSED = "night-closed"
    NIGHT_TOO_FEW = "night-too-few"
    NIGHT_TIME = "night-time"
    NIGHT_HAS_TIME = "night-has-time"
    NOT_IN_NIGHT = "not-in-night"
    STANDING_TAKEN = "standing-taken"
    PAST_NEXT_WEEK = "past-next-week"
    # Of a typed time or zone
    TIME_UNREADABLE = "time-unreadable"
    TIME_NO_HOUR = "time-no-hour"
    TIME_WHICH_HALF = "time-which-half"
    TIME_WHICH_DAY = "time-which-day"
    TIME_NO_SUCH = "time-no-such"
    TIME_PAST = "time-past"
    TIME_CLOCKS_CHANGE = "time-clocks-change"
    ZONE_UNKNOWN = "zone-unknown"
    ZONE_SEVERAL = "zone-several"
    # For want of standing
    BANNED = "banned"
    SLOW_DOWN = "slow-down"
    NOT_HOST = "not-host"
    NOT_HOST_YET = "not-host-yet"
    NOT_ADMIN = "not-admin"
    MAY_NOT_WRITE = "may-not-write"
    UNCHECKED = "unchecked"
    GROUPS_ONLY = "groups-only"
    PRIVATE_ONLY = "private-only"
    # By a group's settings
    ADMINS_OPEN = "admins-open"
    WRONG_TOPIC = "wrong-topic"
    NO_COMPUTERS = "no-computers"
    BARRED = "barred"
    # Of a group's admins
    BAR_ADMIN = "bar-admin"
    BARS_FULL = "bars-full"
    NOT_BARRED = "not-barred"
    IN_PLAY = "in-play"


class Refused(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.value)
        self.refusal = refusal
