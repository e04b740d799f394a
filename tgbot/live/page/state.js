/** The shapes of what the server sends, and of what a screen is drawn from. Never loaded. */

/**
 * @typedef {{do: string} & Record<string, unknown>} Move
 * @typedef {{label: string, send: Move, primary: boolean, confirm: string | null}} Action
 * @typedef {{name: string, computer: boolean, strikes: number, out: boolean, paused: boolean,
 *   waiting: boolean}} Seat
 * @typedef {{seat: number, hand: string, kept: number | null, text: string}} Call
 * @typedef {{hand: number, rank: string, label: string, true: boolean}} LegalCall
 * @typedef {{dice: string[], kept: number[], hand: string, rolls: number, rolls_left: number,
 *   text: string, calls: LegalCall[]}} Box
 * @typedef {{challenger: number, caller: number, call: string, dice: string[], hand: string,
 *   true: boolean, text: string, verdict: string}} Reveal
 * @typedef {{round: number, reveal: Reveal | null, struck: number | null, lines: string[]}} Outcome
 * @typedef {{title: string, seats: number[], over: boolean, through: number | null}} Heat
 */

/**
 * @typedef {object} Game
 * @property {number} round
 * @property {number} turn
 * @property {number | null} mover
 * @property {boolean} deciding
 * @property {string} status
 * @property {Call[]} calls
 * @property {{left: number, full: number, running: boolean} | null} clock
 * @property {{can_take: boolean, text: string} | null} answer
 * @property {Box | null} box
 * @property {string[] | null} seen
 * @property {boolean} can_read
 * @property {Outcome | null} last
 * @property {{champion: number | null, text: string} | null} end
 */

/**
 * @typedef {{version: string, build: string, language: string, tap_ms: number, title: string,
 *   table: string | null, next: string | null, reachable: boolean, notes: string[],
 *   actions: Action[]}} Common
 * @typedef {Common & {watching: number, you: number | null, can_emote: boolean, seats: Seat[],
 *   max_strikes: number, emotes: {seat: number, emote: string}[]}} Seated
 * @typedef {Common & {kind: "home", tables: {table: string, title: string, yours: boolean}[]}} Home
 * @typedef {Seated & {kind: "lobby", share: string | null}} Lobby
 * @typedef {Seated & {kind: "game", game: Game}} Playing
 * @typedef {Seated & {kind: "night", starts_at: number | null, begun: boolean, heats: Heat[],
 *   winner: number | null, points: number[] | null}} Night
 * @typedef {Home | Lobby | Playing | Night} State
 */

/**
 * @typedef {object} Words
 * @property {string} language
 * @property {string} direction
 * @property {Record<string, string>} words
 * @property {string[]} roll The label for rolling each number of dice.
 * @property {{name: string, dice: string[]}[]} hands
 * @property {string[]} emotes
 */

/**
 * What only this page knows of the turn in hand.
 * @typedef {object} Draft
 * @property {Map<number, boolean>} keeps Dice that were tapped, until the server agrees.
 * @property {boolean} calling
 * @property {string | null} rank The rank whose calls are listed, under the faces rule.
 * @property {boolean | null} believes An onlooker's read.
 */

/**
 * What a screen needs besides the state.
 * @typedef {object} Page
 * @property {Draft} draft
 * @property {Map<number, string>} emotes Those on show, by seat.
 * @property {Outcome | null} suspense The outcome whose box is being opened.
 * @property {boolean} lingering The last outcome is too fresh to be cleared away.
 * @property {boolean} waiting A tap now would be the second half of a double tap.
 * @property {boolean} emoted
 * @property {string | null} cameFrom The table that was on show before this screen.
 * @property {(move: Move) => void} act
 * @property {(action: Action) => void} choose
 * @property {(change: Partial<Draft>) => void} browse
 * @property {(table: string | null) => void} go
 * @property {() => void} showHands
 */

export {};
