### English, the source of every other catalogue.
### Messages may use <b> and <i>, and write & only before a space. Entries that are shown on a
### button, in a toast or in a pop-up take no markup, and the last two end at 200 characters.

language-name = English
# ltr or rtl
direction = ltr

## Hands

rank-five-of-a-kind = Five of a kind
rank-four-of-a-kind = Four of a kind
rank-full-house = Full house
rank-high-straight = High straight
rank-low-straight = Low straight
rank-three-of-a-kind = Three of a kind
rank-two-pair = Two pair
rank-one-pair = One pair
rank-runt = Runt

## Times, names and titles

seconds = { $count } s
minutes = { $count } min
hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
nameless = Nameless
forgotten = A past player
nameless-group = Your group
solo-title = Bluff & Burn
friends-title = { $name }’s table

## Buttons

button-new = Open a table
button-join = Join
button-leave = Leave
button-how = How to play
button-rising = Calls: rising
button-free = Calls: free
button-add = Add computer
button-remove = Remove { $name }
button-quick-on = Quick game: on
button-quick-off = Quick game: off
button-start = Start
button-open-bot = Open the bot
button-open-box = Open the box
button-bluff = I call Bluff!
button-take = Take the box
button-mine = My dice
button-roll =
    { $count ->
        [one] Roll { $count } die
       *[other] Roll { $count } dice
    }
button-make-call = Make a call
button-back = Back
button-hands = The hands
button-hint = Hint
button-group = To the group
button-rematch = Rematch
button-opponents = Other opponents
button-all-three = All three
button-solo = Play the computer
button-friends = Play in a group
button-challenge = Challenge a friend
button-send = Send to a friend
button-unseat = Unseat { $name }
button-end = End the game
button-record = Full record
button-forget = Yes, forget me
button-keep-me = Cancel
button-stay = Stay
button-watch = Tell me of the next game
button-pause = ⏸ Pause for { $clock }
button-resume = I'm back

## Welcome, help and rules

welcome-group =
    <b>Bluff & Burn</b>: five poker dice go round in a closed box.
    Peek, roll, and call a hand, true or not. The next player believes you or calls Bluff.
    Whoever is wrong takes a strike. The last one in is the champion.
welcome-private =
    <b>Bluff & Burn</b>: five poker dice go round in a closed box.
    Peek, roll, and call a hand, true or not. The next player believes you or calls Bluff.
    Learn it here in two minutes, challenge a friend, or bring me to a group. This is always where you see your dice.
help = <b>Bluff & Burn</b> is a bluffing game with poker dice. Calls are made in the open; your dice come to your private chat with me.
# With the ranking and the rules in force, this must fit a caption of 1,024 characters.
rules =
    The opener rolls five dice { $rolls }, calls a hand, true or not, and passes the box. Then you either:
    • <b>Call Bluff</b>, without looking. The dice are shown, and whoever was wrong takes a strike and opens anew.
    • <b>Take the box</b>: look, keep any dice, roll the rest once, call, pass it on.
    The last one in wins.
rules-rising = Rising calls are our addition to the boxed game; the host can switch them off.
in-force-rising-exact = Each call must beat the last and match the dice exactly.
in-force-rising-at-least = Each call must beat the last, and is true if the dice are that good or better.
in-force-free-exact = Any call may follow any other, and must match the dice exactly.
in-force-free-at-least = Any call may follow any other, and is true if the dice are that good or better.
in-force-faces = Calls name their faces.
pace =
    { $strikes ->
        [one] { $strikes } strike and out, { $clock } a turn.
       *[other] { $strikes } strikes and out, { $clock } a turn.
    }
pace-no-clock =
    { $strikes ->
        [one] { $strikes } strike and out.
       *[other] { $strikes } strikes and out.
    }
# Pop-ups.
how-rising = Roll in secret and call a hand, true or not. The next player calls Bluff, or rolls once and calls higher.
how-free = Roll in secret and call a hand, true or not. The next player calls Bluff, or rolls once and calls anything.
how-exact = A true call matches the dice exactly.
how-at-least = The dice must be that good or better.
how-strikes = Whoever is wrong takes a strike: { $strikes } and you are out.
# The bot's profile: at most 512 and 120 characters.
description = Five poker dice go round in a closed box. Peek, roll, and call a hand, true or not: the next player believes you or calls Bluff. Three strikes and you burn. Play the computer here, or add me to a group: up to 20 can play.
short-description = A poker-dice bluffing game for groups. Three strikes and you burn.

## The command menus

command-group-newgame = Open a table
command-group-gamenight = A game night: now, or add a time, as in friday 20:00
command-group-join = Take a seat
command-group-leave = Give up your seat
command-group-startgame = Start the game
command-group-table = Show the table again
command-group-pause = Stop your clock for five minutes
command-group-endgame = End the game (host or admin)
command-group-unseat = Unseat a player (host or admin)
command-group-stats = Your record in this group
command-group-top = The group’s ranking
command-group-nextgame = Tell me when the next table opens
command-group-rules = The rules and the hands
command-group-help = What I can do
command-group-settings = House rules and language (admins)
command-private-start = Begin, or get back to your game
command-private-newgame = Play the computer
command-private-invite = Play a friend, by a link
command-private-dice = Your games and your dice
command-private-pause = Stop your clock for five minutes
command-private-leave = Leave a game
command-private-stats = Your record
command-private-forgetme = Erase my name and records
command-private-mydata = Get a copy of my data
command-private-rules = The rules and the hands
command-private-settings = Language
command-private-help = What I can do

## The lobby

lobby-opened = <b>{ $name } opened a table of Bluff & Burn</b>
lobby-opened-anonymously = <b>An admin opened a table of Bluff & Burn</b>
lobby-waiting = { $name } (opening the bot…)
lobby-lost = { $name } (out of reach)
lobby-empty = Every seat is free.
lobby-length = A game takes about { $minutes } min.
lobby-length-turns =
    { $turns ->
        [one] A game takes about { $turns } turn.
       *[other] A game takes about { $turns } turns.
    }
lobby-invited = Rematch! { $names }, are you in?
lobby-needs-players = <i>Tap Join to play. It takes two.</i>
lobby-ready = <i>{ $name } taps Start when everyone is in.</i>
lobby-started = <b>The game is on.</b>
lobby-closed = This table is closed.
lobby-idle = Nobody started the game, so this table is closed.
invitation = { $names }: your dice will come in private. Open the bot and tap Start there to take your seat.
seated = You have a seat. Your dice will come here; everything else happens in the group.
seated-late = That game began without you. You are all set for the next one.
seated-late-young = That game began without you, but it is still young. Send /join in the group for a late seat.
called-back = There is room now: your game has begun!
join-there = Now I can send you dice. Go back to your group and tap <b>Join</b> to take a seat.
invite-send = Send this link to whoever you want to play: { $link }
invite-shared = I challenge you to Bluff & Burn. Can you tell when I am lying?
invite-next = <i>I will tell you when someone sits down.</i>
invite-arrived = { $name } is here! Tap Start when everyone is in.
invite-seated = At the table: { $names }
invite-awaited = Waiting for: { $names }
invite-rematch = { $name } wants a rematch. Are you in?
invite-shortened = { $name } has shortened the clock. Tap Join again if you can play now.
invite-gone = This invitation has lapsed, or its link is not right. Ask for a new one, or send your own.
invite-begun = That game has already begun without you. Why not open a table of your own?
invite-full = That table is full. Why not open one of your own?
invite-unseated = The host has taken back your seat at that table.
# Toasts.
joined = You have a seat. Your dice will come in our private chat.
left = You have left the table.
started = Let the bluffing begin!
done = Done.
invite-joined = You have a seat. I will tell you when it is your move.
invite-must-rejoin = The clock is shorter, so your guests must tap Join again.
invite-clock-changed = The clock has just been shortened. Have a look, and tap Join again.
invite-turned-away = They have lost their seat, and cannot come back to this table.
invite-one-at-a-time = You already have an open table. Start it or leave it, and then ask for the rematch.
start-missing = Not here yet: { $names }. Tap Start again to play without them.
start-lost = I cannot reach { $names }.
start-anyway = Tap Start again to begin anyway.
queued = I have all the games that I can carry, so yours is waiting its turn. It will begin by itself, and I will call you.
queue-place = It joined the queue at number { $place }.

## The game, in the group

begun = <b>The game begins!</b>
learn-game = Five dice go round in a closed box. Whoever holds it rolls in secret and calls a hand, true or not. The next player calls Bluff or takes the box. Whoever is wrong takes a strike.
diced = Highest die opens: { $throws }
diced-again = A tie! { $throws }
sealed = The dice are sealed, and can be checked after the game.
fingerprint = Seed hash: { $hash }
opens = { $name } opens round { $round }.
opens-in-private = { $name } opens round { $round }: your dice are in our private chat.
opening-call = { $name } calls <b>{ $hand }</b>
call = { $name } calls <b>{ $hand }</b> (kept { $kept }, rolled { $rolled })
believe = { $name }, do you believe it?
if-taken = Take the box, and you must call { $hand } or better.
if-taken-last = Take the box, and you must call { $hand }.
if-taken-free = Take the box, and you may call anything.
if-taken-top = Nothing beats it, so you can only call Bluff.
learn-answer = <i>Call Bluff, and the dice are shown: whoever is wrong takes a strike. Take the box, and you give up the challenge, but look and roll once.</i>
took = { $name } takes the box.
status = <b>Round { $round }</b>
holding = { $name } has the box.
challenged = <b>{ $challenger } calls Bluff</b> on { $caller }’s { $hand }!
challenged-by-clock = Time is up, so <b>{ $challenger } calls Bluff</b> on { $caller }’s { $hand }.
verdict-true = <b>The call was true.</b>
verdict-bluff = <b>It was a bluff!</b>
verdict-better = <b>It was a bluff!</b> The dice are better than the call, but a call must match exactly.
missed = { $name } ran out of time.
struck = { $name } takes a strike: { $strikes }
out-struck = { $name } burns, and is out.
out-missed = { $name } missed two turns in a row, and is out.
out-left = { $name } has left the game.
out-unseated = { $name } has been unseated.
out-excused = { $name } did not answer, and is out with no loss.
voided = The round is void, and the box stays shut.
new-host = { $name } is now the host.
late-offer = Just arrived? Send { $command } for a late seat, while the game is young.
late-waiting = 🪑 { $names }: you will be seated when the next round opens, unless someone is by then out, or one strike from it.
late-unreachable = 🪑 { $names }: your dice will come in private. Open the bot and tap Start there to get a late seat.
late-missed = { $names }: sorry, it is now too late to join this game.
came-late = 🪑 { $name } takes a late seat: { $strikes }
late-next-round = You will be seated when the next round opens, if the game is still young. Your dice will come in our private chat.
late-seated = You are in! You begin with as many strikes as the worst-off player. Your dice will come here when the box reaches you.
paused = ⏸ { $name } takes a pause of up to { $clock }. Play on: the table waits only if the box gets there.
paused-mover = ⏸ { $name } takes a pause of up to { $clock }. It is their move, so the table waits for them.
blocked = { $name }, I cannot message you. Unblock me and send /start in our private chat to get your dice back. The clock keeps running.
out-of-reach = I can no longer reach { $name }, who has blocked me or left Telegram.
out-of-reach-clock = Until they are back, their turns last { $clock } at most.
moved-to-private = I can no longer post in the group, so the game goes on right here. It counts as usual.
check-in-outage = ⏸ I was out of action for a while. Sorry! It has cost nobody anything.
check-in-late-start = ⏸ I have kept this game waiting to begin. Sorry!
check-in = Still there? No clock runs until every player has said so. Whoever has not in { $clock } is out, with no loss.
champion = 🏆 <b>{ $name } is the Bluff & Burn Champion!</b>
score-leads = { $name } leads { $rival } { $score }
score-level = { $name } and { $rival } are level, { $score }
ended-unplayed = The game is over before its first call, so there is no champion.
ended-walkover = Nobody is left to play against at this table.
ended-computers = Only computers are left, so the game ends with no champion.
ended-abandoned = Everyone has walked away, so the game ends with no champion.
ended-stopped = The game has been ended, with no champion.
ended-unanswered = Fewer than two players are here, so the game is closed. It counts for nobody.
ended-cut-off = I can no longer post at this table, so it is closed, with no champion.
ended-idle = Nobody moved for a week, so the game is closed.
ended-losers =
    { $count ->
        [one] { $names } takes the loss.
       *[other] { $names } take the loss.
    }

## A turn, in private

your-move = your move
roll-count = roll { $roll } of { $rolls }
to-beat = to beat: { $hand }
last-call = last call: { $hand }
believe-private = Do you believe it?
keep-or-release = Tap dice to keep or release them.
learn-open = <i>Only you see these. Roll the loose ones for a better hand, or make a call now.</i>
learn-roll = <i>You have one roll. The table will hear how many dice you kept, never which.</i>
make-your-call = Make your call. ✓ is the truth; any other is a bluff.
every-call-bluffs = Every call is a bluff now. Keep a straight face.
learn-call = <i>Calls run from lowest to highest. A bluff only costs you if the next player catches it.</i>
you-passed = The dice you passed: { $dice }
you-called = You called <b>{ $hand }</b>. Over to { $name }.
over-to = Over to { $name }.
you-challenged = You called Bluff!
turn-over = This turn is over.
nudge = ⏳ { $clock } left! A missed turn costs a strike. Lost your buttons? Send /dice.
nudge-last = ⏳ { $clock } left! Miss this turn, and you are out. Lost your buttons? Send /dice.
nudge-forced = ⏳ { $clock } left! After that, I call Bluff for you.
waiting-for = It is { $name }’s move.
you-are-out = <b>You are out of this game.</b>
result-to-come = I will tell you who wins.
you-host = You are now this table’s host.
paused-you = ⏸ Your clock is stopped for { $clock }. A move of yours ends the pause, and you have only one a game.
# Pop-ups and toasts.
not-held = You have not held the box this round.
as-last-seen = That is how you last saw them.
taken = The box is yours.
called = Your call is made.
challenge-made = Bluff called! Opening the box…
pause-left = Your clock is stopped: { $time } to go.
resumed = Welcome back!

## Computer players

# At most 20 characters, the mark included.
character-gentle = 🤖 Pip
character-sound = 🤖 Marlow
character-solved = 🤖 Vesper
opponents = <b>Whom will you play?</b>
about-gentle = { $name } is new here, and trusts everybody.
about-sound = { $name } knows the odds.
about-solved = { $name } has solved the game.
talk = { $name }: <i>“{ $line }”</i>
talk-gentle-calls-1 = Is that a good one? I hope it’s a good one.
talk-gentle-calls-2 = Ooh, they rattle nicely.
talk-gentle-calls-3 = Your turn! No hurry.
talk-gentle-wins-1 = Oh! Did I do that? Sorry!
talk-gentle-wins-2 = Wait till I tell my mother.
talk-gentle-wins-3 = Beginner’s luck, honestly.
talk-gentle-loses-1 = Ouch. Well played!
talk-gentle-loses-2 = I’m learning so much today.
talk-gentle-loses-3 = Is it warm in here?
talk-sound-calls-1 = Take it or leave it.
talk-sound-calls-2 = I’ve seen worse dice in better towns.
talk-sound-calls-3 = Your move, friend.
talk-sound-wins-1 = The odds always come home.
talk-sound-wins-2 = Nothing personal.
talk-sound-wins-3 = I had a hunch. Then I checked it.
talk-sound-loses-1 = I’d play it the same way again.
talk-sound-loses-2 = Some nights the dice have other plans.
talk-sound-loses-3 = Noted.
talk-solved-calls-1 = Do think it over, darling.
talk-solved-calls-2 = Would I lie to you?
talk-solved-calls-3 = Either answer suits me.
talk-solved-wins-1 = As foreseen.
talk-solved-wins-2 = You burn beautifully.
talk-solved-wins-3 = It was never really a choice.
talk-solved-loses-1 = A rounding error.
talk-solved-loses-2 = Enjoy it. I had allowed for that.
talk-solved-loses-3 = How refreshing.
# A pop-up: the odds, and then one of the others.
hint-odds = Your chance of beating the call with the dice now kept: { $odds }.
hint-challenge = { $name } would call Bluff.
hint-take = { $name } would take the box.
hint-call = { $name } would call { $hand }.
hint-keep = { $name } would keep { $dice } and roll the rest.
hint-roll-all = { $name } would roll all five.
# The $name in a hint that Vesper would not follow.
coach = The coach

## The recap

recap = <b>What really happened</b>
award-bluff = 🎭 <b>Boldest bluff:</b> { $name } called { $hand } holding { $dice }, and { $believer } believed it.
award-challenge = 🔍 <b>Sharpest challenge:</b> { $challenger } doubted { $name }’s { $hand }, and found { $dice }.
recap-achievement = 🏅 <b>{ $badge }</b> ({ $how }): { $names }
recap-cut = … The full record has the earlier rounds.
recap-round = — Round { $round } —
recap-true = { $name } held { $dice }, called { $hand } ✓
recap-bluff = { $name } held { $dice }, called { $hand } 🎭
recap-challenge = { $name } called Bluff.
recap-seed = The seed behind every die: { $seed }
record = The full record of the game, with all that is needed to check its dice.
# A toast.
record-sent = The record is in our private chat.

## Achievements: each one's name, and how it is earned

achievement-crowned = Crowned
earned-crowned = win a game
achievement-fireproof = Fireproof
earned-fireproof = win with no strike, after three reveals or more
achievement-phoenix = Phoenix
earned-phoenix = win after being one strike from out while nobody else had any
achievement-honest-face = Honest Face
earned-honest-face = win with five calls or more, all true
achievement-born-liar = Born Liar
earned-born-liar = win with three calls or more, all bluffs
achievement-last-of-many = Last of Many
earned-last-of-many = win at a table of six or more
achievement-giant-killer = Giant Killer
earned-giant-killer = win against the strongest computer
achievement-thin-air = Thin Air
earned-thin-air = be believed on a full house or better, holding a pair at most
achievement-sandbagger = Sandbagger
earned-sandbagger = be believed while holding better than you called
achievement-hot-potato = Hot Potato
earned-hot-potato = take a bluff and pass it on, unrolled and believed
achievement-alchemist = Alchemist
earned-alchemist = roll a bluff into a true four of a kind or better
achievement-clean-slate = Clean Slate
earned-clean-slate = take the box and roll all five into a true straight or better
achievement-read-them-and-weep = Read Them and Weep
earned-read-them-and-weep = call five of a kind, and show it
achievement-too-modest = Too Modest
earned-too-modest = take a strike for holding better than you called
achievement-lie-detector = Lie Detector
earned-lie-detector = call Bluff three times or more in a game, always rightly
achievement-house-of-cards = House of Cards
earned-house-of-cards = catch the last of three bluffs in a row
achievement-hat-trick = Hat Trick
earned-hat-trick = win three games in a row
achievement-sweet-revenge = Sweet Revenge
earned-sweet-revenge = put out your nemesis
achievement-regular = Regular
earned-regular = play 25 games
achievement-mind-reader = Mind Reader
earned-mind-reader = read five calls right in a row in one game
achievement-not-fooled = Nobody’s Fool
earned-not-fooled = doubt three bluffs that got through in one game
achievement-armchair-expert = Armchair Expert
earned-armchair-expert = read 100 calls right

## The live table: the ways in, and why a page gets nothing

button-live = 🎲 Live table
live-way-in = The whole game on one screen: tap below.
live-let-me-write = Let me write to you, or open the bot and tap Start there, to take your seat.
live-launch = I cannot tell who you are. Close this page, and open it again from Telegram.
live-stranger = There is no table here that you can see.
live-tap-first = First tap any of my buttons under the game in the group, so that I know you are there. Then try again.
live-too-many-pages = You have too many live tables open. Close one.
live-busy = I cannot serve the live table just now. The game goes on in the chat.

## Reads, and a month's champion

button-believe = 👍 I believe it
button-doubt = 👎 I doubt it
reads-open = 👀 <i>Everyone else: guess with 👍 or 👎.</i>
read-believed = 👍 Your read: you think it is true. This is not a move, and you can change it until the call is answered.
read-doubted = 👎 Your read: you think it is a bluff. This is not a move, and you can change it until the call is answered.
refused-reads-closed = Too late: that call no longer stands.
refused-yours-to-answer = It is your move! 👍 and 👎 are for the others. Answer in the top row: “I call Bluff!” or the box.
refused-held-the-box = You have held the box this round, so you know too much. You can guess again next round.
refused-no-reads = Reads are switched off in this group.
reads-right = 👀 { $part } of { $whole } read it right
read-along = 👀 Read along: tap 👍 or 👎 under each call in the group. The best reader is named at the end.
award-reader = 👀 <b>Best reader:</b> { $names }, { $part } of { $whole }
award-fooled = 🙈 <b>Fooled most:</b> { $name } called { $hand } holding { $dice }, and { $part } of { $whole } read it wrong.
month-champion = 👑 <b>Last month’s champion:</b> { $names }
stats-reads = 👀 Reads that were right: { $part } of { $whole } ({ $percent }%)
top-last-month = <b>Last month</b>
top-readers = 👀 <b>Best readers</b>
top-reader = { $place } { $name }: { $part } of { $whole } right
setting-reads-on = Reads: on
setting-reads-off = Reads: off

## The coach

button-review = Review
# A chance of winning the round. It is the { $chance } of the entries below.
in-100 = { $number } in 100
in-100-at-most = at most { $number } in 100
in-100-at-least = at least { $number } in 100
# A pop-up, followed by the advice.
hint-chances = Against a perfect rival, Bluff wins { $bluff }, and taking the box wins { $take }.
# A toast.
review-sent = Your review is in our private chat.
review = <b>Your review</b>
review-mistakes = Mistakes: { $part } of { $whole } decisions.
review-costliest = These cost the most:
review-clean = ✨ Well played: not one mistake! Decisions graded: { $whole }.
review-none = There is nothing here that I can grade. I grade the decisions that you make one against one.
review-unsolved = I cannot grade this game. I grade only games in which calls rise, and name no faces.
review-ungraded = Answers not graded, because a perfect rival would never have made that call: { $number }.
review-duels = Only your rounds of one against one are counted.
review-note = <i>Each chance is of winning the round against a perfect rival, judged only by what you could know.</i>
# A mistake is told in three sentences: where it was, what was done, and what was better.
review-opening = You were opening, with { $dice }.
review-holding = You had to beat { $hand }, with { $dice }.
review-opened = { $name } opened by calling { $hand }.
review-passed = You passed { $dice }. { $name } kept { $kept } of them and called { $hand }.
review-did-challenge = You called Bluff, which wins { $chance }.
review-did-take = You took the box, which wins { $chance }.
review-did-call = You called { $hand }, which wins { $chance }.
review-did-keep = You kept { $dice }, which wins { $chance }.
review-did-roll-all = You rolled all five, which wins { $chance }.
review-did-stop = You left a roll unused, which wins { $chance }.
review-better-challenge = Calling Bluff wins { $chance }.
review-better-take = Taking the box wins { $chance }.
review-better-call = Calling { $hand } wins { $chance }.
review-better-lie = Bluffing { $hand } wins { $chance }.
review-better-keep = Keeping { $dice } and rolling the rest wins { $chance }.
review-better-roll-all = Rolling all five wins { $chance }.
review-better-stop = Keeping all five wins { $chance }.
habit-challenges = You called Bluff: { $part } of { $whole }. Perfect play, in your place: about { $expected }.
habit-challenges-often = 👉 Too often! A rival who notices will simply tell the truth.
habit-challenges-seldom = 👉 Too seldom! A rival who notices can lie to you freely.
habit-bluffs = You opened with a bluff: { $part } of { $whole }. Perfect play, with your dice: about { $expected }.
habit-bluffs-often = 👉 Too often! A rival who notices will doubt your openings.
habit-bluffs-seldom = 👉 Too seldom! With poor dice, a bold call does better than the truth.
progress-scores = <b>Your games with each computer</b>
progress-score = { $name }: you lasted longer in { $outlasted }, went out earlier in { $behind }
progress-capped = <i>Only your latest games are counted: { $number }.</i>
progress = <b>Your latest games, one against one</b>
progress-cost = Against { $name }, your average decision lowers your chance by { $chance }.
progress-shrinking = 📉 Your mistakes are shrinking: before, it was { $chance }.
progress-growing = 📈 Your mistakes are growing: before, it was { $chance }.
progress-steady = That is much the same as before.
stats-to-earn = <b>Still to earn: { $number }</b>
setting-opening-rolls = Opening rolls: { $count }
# The { $rolls } of the rules.
rolls-three = up to three times
rolls-one = once
in-force-one-roll = The opener rolls only once.

## A game night

button-night-how = How it works
button-later = Later…
button-no-time = No set time
button-call-off = Call it off
button-here = I'm here
button-next-week = Same time next week
button-split = Split into tables
night-title = 🌙 <b>A game night</b>
night-opened = 🌙 <b>{ $name } is holding a game night</b>
night-needs-people = { $people } in. It takes four: tap Join.
night-plan-final = { $people } in: one table, straight to the final.
night-plan-heats = { $people } in: { $tables } tables, then a final here.
night-plan-stages = { $people } in: { $tables } tables, more heats, then a final here.
night-plan-long = { $people } in: three heats each, then a final.
night-length = About { $time }.
night-time = 🕒 It begins { $time }. Ten minutes before, I will ask who is here.
night-asking = 🕒 It begins { $time }. Only those with a ✓ play: tap Join if you are here.
night-starts-in = It begins in { $time }.
night-how = You are drawn into heats of up to five, played in your private chat with me, to 2 strikes. Each champion goes through, and the last five or fewer play the final in the group.
night-unseat-how = Send that command as a reply to someone who has signed up for the night.
night-queued = I have all the games that I can carry, so this night is waiting its turn. It will begin by itself, and I will call you.
night-started = 🌙 <b>The game night is on.</b>
night-closed = This game night is called off.
night-too-few = Too few were here for a game, so the game night is called off.
night-missed = I could not begin the game night on time, so it is called off. Sorry!
night-heats = 🌙 <b>Heats</b>
night-stage = 🌙 <b>Heats, stage { $stage }</b>
night-final = 🌙 <b>The final</b>
heat-title = Heat { $number }
final-title = Final
night-heats-private = <i>Heats are played in private. Their champions go on.</i>
night-goes-through = ✅ { $name } goes through
night-through-left = ✖ { $name } won, and has left
night-nobody-through = ✖ Nobody goes through
night-winner = 🏆 <b>{ $name } wins the night!</b>
night-no-winner = The night is over, with no winner.
night-ended = The night was ended early, with no winner.
night-place = Your place: { $place } of { $all }.
night-signed-up = You are in the game night. I will call you in private.
night-reminder = The game night begins { $time }. Are you here? Only those who say so play.
night-absent = The game night has begun without you. You can watch it in the group.
night-at-heat = Your heat is played right here: { $names }. Its champion goes through.
night-at-final = <b>You are in the final!</b> It is played in the group, and your dice come here: { $names }.
night-at-private-final = <b>You are in the final!</b> The group’s table is taken, so it is played right here: { $names }.
night-through = ✅ <b>You go through!</b> I will call you when these are over:
night-out = You are out of the night. Watch the scoreboard and the final in the group; I will tell you who wins.
night-confirm-call-off = Call off this game night? Everyone who signed up will be told.
night-confirm-leave = Leave this game night?
night-left = You are no longer in this game night.

## The live table's page

page-tagline = Five dice, one closed box, and a straight face.
page-tables = Your tables
page-take-seats = Take your seats
page-seated = Players: { $count }
page-watching = Watching: { $count }
page-round = Round { $count }
page-your-move = Your move
page-kept = kept { $count }
page-passed = The dice you passed
page-opening = Opening the box…
page-night = Game night
page-playing = Playing
page-offline = Not connected. Trying again…
page-unsent = That may not have got through. If nothing changes, tap again.
page-retry = Try again
page-close = Close
# Only a screen reader says the rest.
page-strikes = Strikes: { $count }
page-out = Out
page-paused = Taking a pause
page-awaited = Not here yet
page-through = Goes through
page-emotes = Reactions

## A lobby's options

button-options = Options
lobby-asked-again = { $names }: the clock is shorter now. Tap Join again if you can play now.
clock-shortened = The clock has been shortened. If you can play now, tap Join again in the group.

## A long night, and a season

long-heats = 🌙 <b>Heats: { $stage } of { $stages }</b>
long-how = <i>Heats are played in private, for points. The best half, up to five, play the final.</i>
long-points = <b>Points</b>
long-brackets = <i>In brackets: points from the heats.</i>
long-at-heat = Your heat is played right here: { $names }. It is game { $stage } of { $stages }: the longer you last, the more points you get.
long-waiting = You are still in the night. I will call you when every table has finished.
long-your-points = Your points so far: { $points }.
long-asleep = Still there? You score nothing in this heat. Say so within a minute, or you sit out the next game.
long-out = The final goes on without you. Watch it in the group; I will tell you who wins.
season-counted = ⭐ It counts towards the season: /top
season-champion = 👑 <b>Last season’s champion: { $names }</b> (⭐ { $points }). A new season has begun!
top-season = <b>Season</b>

## A group's own powers

command-group-bar = Keep someone from this group’s games (admins)
command-group-unbar = Let someone play again (admins)
bar-whom = Who should be barred from this group’s games? For anyone else, send /bar as a reply to them.
bar-nobody = To bar someone from this group’s games, send /bar as a reply to them.
unbar-whom = These people are barred. Who may play again?
unbar-nobody = Nobody is barred here.
bar-stranger = Someone
barred = { $name } is barred from this group’s games: no opening, joining or reading. A game that they are in goes on. /unbar lifts it.
unbarred = { $name } may play here again.
setting-erase = Erase records…
confirm-erase = <b>Erase this group’s records?</b> Its finished games, reads, achievements, nights and seasons will go, from everyone’s own /stats too. Its settings stay, and I will tell the group who did it. This cannot be undone.
button-erase = Yes, erase them
records-erased = { $name } has erased this group’s records. Everyone starts afresh.
refused-barred = This group’s admins have barred you from its games.
refused-bar-admin = An admin cannot be barred.
refused-bars-full = A group can bar at most 100 people. Lift one of the bars first.
refused-not-barred = That person is not barred.
refused-in-play = A game or a game night is being played here. Erase the records once it is over.

## A standing night, and the group’s time zone

command-group-timezone = The group’s time zone
button-every-week = Every week
button-not-this-week = Not this week
button-change = Change…
button-night-long = Long night: on
button-night-short = Long night: off
button-skip-night = Skip this night
button-end-series = End the series
button-take-over = Take it over
button-night-done = Done
button-show-night = Show it
words-unused = That command takes no words after it, so I did not use them.
# It must begin with the globe, by which a reply to it is known.
zone-ask = 🌍 Which time zone is this group in? Reply to this with a big city near you, or send { $command }
zone-is = 🕒 This group’s time zone is { $name }. There it is now { $weekday }, { $time }.
night-local-time = { $weekday }, { $date }, at { $time } ({ $zone })
night-ahead = A game night is ahead:
night-moved = The game night has a new time:
night-untimed = The game night has no set time any more: it begins when its host starts it. You keep your place.
night-are-you-here = Are you here? Only those who say so play.
night-asking-untimed = Only those with a ✓ play: tap Join if you are here.
night-one-table = Too few came for heats, so those who are here play an ordinary game.
standing-title = 🌙 <b>{ $weekday } night, every week at { $time } ({ $zone })</b>
standing-next = Next: { $time }. Join once, and you are in every week.
standing-ahead = The next weekly game night:
standing-regular = You are a regular: I will remind you three hours before each night. The next:
standing-reminder = Your weekly game night begins { $time }. Ten minutes before, I will ask if you are here.
standing-away = Not this week, then. You are still a regular. If you can come after all, tap Join in the group.
standing-lapsed = You have missed three weekly nights running, so I will stop reminding you. To come back, tap Join in the group.
standing-changes = <b>The weekly night.</b> The steps move only the next one:
standing-yours = The weekly night is yours now.
standing-confirm-end = Skip this one night, or end the weekly series for good? Everyone who signed up will be told.
standing-skipped = This week’s game night is skipped. The weekly night is back the week after.
standing-ended = The weekly game night has ended: this one is called off, and no more will follow.
standing-deserted = Three nights running had too few for a game, so the weekly game night has ended.
refused-standing-taken = There is a weekly night here already. Its owner or an admin can change it.
refused-past-next-week = That would reach the next week’s night. Skip this one instead.
refused-time-unreadable = I could not read that as a day and a time. Try “friday 20:00”, “tomorrow 8pm” or “8 Jan 19:30”.
refused-time-no-hour = I found no time of day in that. Add one, as in “friday 20:00”.
refused-time-which-half = Is that morning or evening? Use the 24-hour clock, as in 08:00 or 20:00.
refused-time-which-day = That could be more than one day. Name the date, as in “8 Jan 20:00”.
refused-time-no-such = There is no such date or time of day.
refused-time-past = That time is already past. Name a day that is still ahead.
refused-time-clocks-change = The clocks change that night, and skip or repeat that time. Choose another.
refused-zone-unknown = I know no time zone by that name. Try your country, or its capital or biggest city, as in Berlin or New York.
refused-zone-several = That has more than one time zone. Name a big city in yours.

## What people type for a time

# Never shown. Each lists the words that people really use, with commas between. A word may be in
# two lists, as “tonight” is. The full and short names of days and months are known already.
typed-today = today, tonight, this evening, this afternoon, this morning
typed-tomorrow = tomorrow, tmrw, tmr
typed-day-after = day after tomorrow
typed-next = next
typed-every = every, each, weekly
# Before an hour, and after one.
typed-at = at, @
typed-hours = h, o’clock
typed-morning = a.m, morning, this morning
typed-afternoon = p.m, afternoon, this afternoon
typed-evening = evening, night, tonight, this evening
# Words that change nothing.
typed-filler = on, the, this, of, in the, st, nd, rd, th, t
# Other names for each day, from Monday, with semicolons between days.
typed-weekdays = mondays; tues, tuesdays; weds, wednesdays; thur, thurs, thursdays; fridays; saturdays; sundays

## Statistics

stats = <b>{ $name } in this group</b>
stats-everywhere = <b>{ $name }, at every table</b>
stats-none = No finished games yet.
stats-rating = Rating: { $points }
stats-games = Games: { $games } · Titles: { $titles }
stats-streak = Winning streak: { $streak } · Best: { $best }
stats-bluffs = Calls that were bluffs: { $part } of { $whole } ({ $percent }%)
stats-through = Bluffs that got through: { $part } of { $whole } ({ $percent }%)
stats-challenges = Challenges that were right: { $part } of { $whole } ({ $percent }%)
stats-nemesis =
    { $count ->
        [one] Nemesis: { $name }, who has dealt { $count } strike
       *[other] Nemesis: { $name }, who has dealt { $count } strikes
    }
stats-computers = <b>With computers</b>
stats-achievements = <b>Achievements: { $count } of { $all }</b>
top-all-time = <b>All time</b>
top-month = <b>This month</b>
top-computers = <b>With computers</b>
top-nights = <b>Nights won</b>
top-line = { $place } { $name }: { $points } · won { $titles } of { $games }
top-provisional = { $mark } Provisional: fewer than { $games } games
top-none = Nobody is ranked yet. Finish a game!

## Settings

settings = <b>House rules and settings</b>
settings-note = <i>Admins tap to change. New rules apply from the next table. Tidy deletes a round’s calls once its reveal lists them.</i>
settings-topics =
    { $count ->
        [one] Tables may be opened in { $count } topic.
       *[other] Tables may be opened in { $count } topics.
    }
settings-private = Which language shall we speak here? Groups have a setting of their own.
setting-rising-on = Calls: rising
setting-rising-off = Calls: free
setting-exact-on = True call: exact
setting-exact-off = True call: at least
setting-faces-on = Detail: faces
setting-faces-off = Detail: ranks
setting-strikes = Strikes: { $count }
setting-turn-seconds = Clock: { $clock }
setting-admins-open-on = Who opens: admins
setting-admins-open-off = Who opens: anyone
setting-most-seats = Seats: { $count }
setting-computers-on = Computers: on
setting-computers-off = Computers: off
setting-pictures-on = Pictures: on
setting-pictures-off = Pictures: off
setting-tidy-on = Tidy: on
setting-tidy-off = Tidy: off
setting-late-seats-on = Late seats: on
setting-late-seats-off = Late seats: off
setting-language = Language: { $language }
setting-follow-app = Follow my app
setting-topic-only = Play only in this topic
setting-topic-all = Allow every topic
setting-topic-allow = Allow this topic
setting-topic-bar = Bar this topic

## Other replies

unseat-whom = Who should give up their seat?
confirm-end = An anonymous admin asks to end the game. If you are still in it, ending it counts as your loss, so please confirm.
quit-which = Which table will you leave? Once a game has begun, leaving is for good.
quit-sure = Leave the game at <b>{ $title }</b>? Once a game has begun, leaving is for good.
stayed = You keep your seat.
watching = I will tell you privately when the next table opens here.
watching-unreachable = Open the bot and tap Start there, and I will tell you privately when the next table opens here.
next-game = A table has just opened. Come and take a seat!
forget = <b>Forget you?</b> I will erase your name, statistics, achievements and games against computers, and you will leave any table you are at. In other players’ games you become “A past player”. This cannot be undone.
# Pop-ups.
forget-done = Your name and records are erased. If you write to me or play again, you start afresh.
forget-kept = Nothing has been erased.
refused-banned = This bot’s operator has banned you. /mydata and /forgetme still work.
table-cleared = The table has been cleared.
no-games = You are not at any table.
private-chatter = I only understand buttons and commands. Send /dice for your games, or /help.
departure = This bot is private, so I am leaving. To let it stay, its operator can add { $id } to ALLOWED_CHATS.
banned-group = This bot’s operator has banned this group, so I am leaving.
mydata = This is all that I have stored about you, less the hidden dice of any game still in play. /forgetme erases it.

## Refusals: each is a toast, or the reply to a command

refused-slow-down = Slow down a little!
asked-again = You asked for that a moment ago. I will send a fresh copy within a minute.
tap-again = That was a double tap. Tap again if you meant it.
fault = Something went wrong on my side, and nothing has changed. Please try again.
refused-game-over = That game is over.
refused-not-seated = You have no seat at this table.
refused-already-out = You are out of this game.
refused-not-your-move = It is not your move.
refused-out-of-date = That button is out of date.
refused-box-taken = You have taken the box: your dice are in our private chat.
refused-box-not-taken = Call Bluff or take the box first.
refused-top-call = Nothing beats that call. You can only call Bluff.
refused-no-roll-left = You have no roll left. Make your call.
refused-all-kept = All five dice are kept. Release one, or make a call.
refused-illegal-call = Your call must beat the last one.
refused-still-playing = While you are still in, you may unseat only someone who has missed a turn or left the group.
refused-unreadable = I cannot read this table. A player or an admin can clear it with the endgame command.
refused-no-hint = Hints are only for someone who plays alone against computers.
refused-nobody-to-unseat = That person is not playing at this table.
refused-table-live = A table is already open here.
refused-as-channel = I cannot tell who you are while you post as a channel or anonymously. Use the buttons instead: tap Join to take a seat as yourself.
refused-no-table = There is no table here yet.
refused-lobby-closed = That table is closed.
refused-game-begun = The game has already begun. Catch the next one!
refused-too-late = The game has already begun, and it is too late for a seat. Catch the next one!
refused-no-late-seats = The game has already begun, and it has no late seats. Catch the next one!
refused-pause-used = You have had your one pause of this game.
refused-pause-needless = No need: a pause is for a running game whose clock is under an hour.
refused-not-paused = You have no pause running.
refused-already-seated = You already have a seat.
refused-table-full = The table is full.
refused-too-few = It takes at least two players.
refused-too-many-tables = You are at as many tables as one person can be. Leave one first.
refused-night-running = A game night is being played here. Catch the next game!
refused-night-ahead = There is a game night ahead already. The gamenight command shows it.
refused-night-begun = The game night has already begun.
refused-night-closed = That game night is over.
refused-night-too-few = A game night takes at least four people.
refused-night-time = A game night can be set from five minutes to 60 days ahead.
refused-night-has-time = This game night begins by itself, at its set time.
refused-not-in-night = You are not in this game night.
refused-not-host = Only the host or an admin can do that.
refused-not-host-yet = The host or an admin starts the game. After two minutes, anyone seated may.
refused-not-admin = Only an admin can do that.
refused-unchecked = Telegram did not answer when I asked about this group. Please try again.
refused-groups-only = That works in a group. Add me to one and try it there.
refused-private-only = That works in our private chat.
refused-admins-open = In this group, only admins open tables.
refused-may-not-write = Only people who may write in this group can play here.
refused-unseated = You were unseated from this table. Catch the next one!
refused-wrong-topic = Tables cannot be opened in this topic.
refused-no-computers = This group plays without computers.
refused-solo-live = You are already in a game here. Send /dice to see it, or /leave to give it up.
