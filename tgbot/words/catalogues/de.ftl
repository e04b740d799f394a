### German. Model-translated from en.ftl, whose comments say where each entry is shown.
### A call is „Ansage“, to challenge „anzweifeln“, a strike „Flamme“. Players are „du“ or „wer“.
### Names take no genitive, and hands stand after a colon or in quotes, so neither is declined.

language-name = Deutsch
direction = ltr

## Hands

rank-five-of-a-kind = Fünfling
rank-four-of-a-kind = Vierling
rank-full-house = Full House
rank-high-straight = Große Straße
rank-low-straight = Kleine Straße
rank-three-of-a-kind = Drilling
rank-two-pair = Zwei Paare
rank-one-pair = Ein Paar
rank-runt = Nichts

## Times, names and titles

seconds = { $count } s
minutes = { $count } min
hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
nameless = Namenlos
forgotten = Jemand von früher
nameless-group = Deine Gruppe
solo-title = Bluff & Burn
friends-title = Tisch von { $name }

## Buttons

button-new = Tisch eröffnen
button-join = Mitspielen
button-leave = Gehen
button-how = So geht’s
button-rising = Ansagen: höher
button-free = Ansagen: frei
button-add = Bot dazusetzen
button-remove = Ohne { $name }
button-quick-on = Schnelles Spiel: an
button-quick-off = Schnelles Spiel: aus
button-start = Starten
button-open-bot = Bot öffnen
button-open-box = Box öffnen
button-bluff = Du bluffst!
button-take = Box nehmen
button-mine = Meine Würfel
button-roll = { $count } Würfel werfen
button-make-call = Ansagen
button-back = Zurück
button-hands = Die Hände
button-hint = Tipp
button-group = Zur Gruppe
button-rematch = Revanche
button-opponents = Andere Gegner
button-all-three = Alle drei
button-solo = Gegen Bots spielen
button-friends = In einer Gruppe
button-challenge = Freunde einladen
button-send = Link verschicken
button-unseat = { $name } ausladen
button-end = Spiel beenden
button-record = Ganzes Protokoll
button-forget = Ja, vergiss mich
button-keep-me = Abbrechen
button-stay = Bleiben
button-watch = Beim nächsten Spiel Bescheid geben
button-pause = ⏸ { $clock } Pause
button-resume = Bin zurück

## Welcome, help and rules

welcome-group =
    <b>Bluff & Burn</b>: Fünf Pokerwürfel wandern in einer geschlossenen Box um den Tisch.
    Reinschauen, würfeln, ansagen – wahr oder nicht. Wer nach dir kommt, glaubt dir oder ruft „{ button-bluff }“
    Wer falschliegt, kassiert eine Flamme. Wer übrig bleibt, ist Champion.
welcome-private =
    <b>Bluff & Burn</b>: Fünf Pokerwürfel wandern in einer geschlossenen Box um den Tisch.
    Reinschauen, würfeln, ansagen – wahr oder nicht. Wer nach dir kommt, glaubt dir oder ruft „{ button-bluff }“
    Lern es hier in zwei Minuten, fordere jemanden heraus oder hol mich in eine Gruppe. Deine Würfel siehst du immer hier.
help = <b>Bluff & Burn</b> ist ein Bluffspiel mit Pokerwürfeln. Angesagt wird vor allen; deine Würfel schicke ich dir privat.
rules =
    Wer eröffnet, wirft fünf Würfel { $rolls }, sagt eine Hand an, wahr oder nicht, und gibt die Box weiter. Du hast die Wahl:
    • <b>{ button-bluff }</b> – ohne zu schauen. Es wird aufgedeckt; wer falschlag, kassiert eine Flamme und eröffnet neu.
    • <b>{ button-take }</b>: schauen, Würfel behalten, den Rest einmal werfen, ansagen, weitergeben.
    Wer übrig bleibt, gewinnt.
rules-rising = Das Überbieten ist unsere Zutat zum Original; wer den Tisch leitet, kann es abschalten.
in-force-rising-exact = Jede Ansage muss die letzte überbieten und genau zu den Würfeln passen.
in-force-rising-at-least = Jede Ansage muss die letzte überbieten und stimmt, wenn die Würfel mindestens so gut sind.
in-force-free-exact = Jede Ansage ist erlaubt und muss genau zu den Würfeln passen.
in-force-free-at-least = Jede Ansage ist erlaubt und stimmt, wenn die Würfel mindestens so gut sind.
in-force-faces = Die Werte werden mit angesagt.
pace =
    { $strikes ->
        [one] { $strikes } Flamme und du bist raus, { $clock } pro Zug.
       *[other] { $strikes } Flammen und du bist raus, { $clock } pro Zug.
    }
pace-no-clock =
    { $strikes ->
        [one] { $strikes } Flamme und du bist raus.
       *[other] { $strikes } Flammen und du bist raus.
    }
how-rising = Würfle geheim und sag eine Hand an, wahr oder nicht. Wer folgt, zweifelt oder würfelt einmal und überbietet.
how-free = Würfle geheim und sag eine Hand an, wahr oder nicht. Wer folgt, zweifelt oder würfelt einmal und sagt frei an.
how-exact = Wahr ist nur, was genau stimmt.
how-at-least = Auch bessere Würfel gelten.
how-strikes = Wer irrt, kassiert eine Flamme: Bei { $strikes } ist Schluss.
description = Fünf Pokerwürfel wandern in einer geschlossenen Box um den Tisch. Reinschauen, würfeln, ansagen – wahr oder nicht: Wer nach dir kommt, glaubt dir oder deckt auf. Drei Flammen, und du brennst. Spiel hier gegen Bots oder hol mich in eine Gruppe mit 2 bis 20 Leuten.
short-description = Das Bluffspiel mit Pokerwürfeln für Gruppen. Drei Flammen, und du brennst.

## The command menus

command-group-newgame = Einen Tisch eröffnen
command-group-gamenight = Ein Spieleabend: jetzt, oder mit Termin wie Freitag 20:00
command-group-join = Platz nehmen
command-group-leave = Deinen Platz räumen
command-group-startgame = Das Spiel starten
command-group-table = Den Tisch noch einmal zeigen
command-group-pause = Deine Uhr fünf Minuten anhalten
command-group-endgame = Das Spiel beenden (Tischleitung oder Admin)
command-group-unseat = Jemanden vom Tisch nehmen (Tischleitung oder Admin)
command-group-stats = Deine Bilanz in dieser Gruppe
command-group-top = Die Rangliste der Gruppe
command-group-nextgame = Beim nächsten Tisch Bescheid geben
command-group-rules = Regeln und Hände
command-group-help = Was ich kann
command-group-settings = Hausregeln und Sprache (Admins)
command-private-start = Loslegen oder zurück zum Spiel
command-private-newgame = Gegen Bots spielen
command-private-invite = Per Link mit Freunden spielen
command-private-dice = Deine Spiele und Würfel
command-private-pause = Deine Uhr fünf Minuten anhalten
command-private-leave = Ein Spiel verlassen
command-private-stats = Deine Bilanz
command-private-forgetme = Meinen Namen und meine Daten löschen
command-private-mydata = Eine Kopie meiner Daten erhalten
command-private-rules = Regeln und Hände
command-private-settings = Sprache
command-private-help = Was ich kann

## The lobby

lobby-opened = <b>{ $name } lädt zu Bluff & Burn</b>
lobby-opened-anonymously = <b>Ein Admin lädt zu Bluff & Burn</b>
lobby-waiting = { $name } (öffnet den Bot…)
lobby-lost = { $name } (nicht erreichbar)
lobby-empty = Alle Plätze sind frei.
lobby-length = Ein Spiel dauert etwa { $minutes } min.
lobby-length-turns =
    { $turns ->
        [one] Ein Spiel dauert etwa { $turns } Zug.
       *[other] Ein Spiel dauert etwa { $turns } Züge.
    }
lobby-invited = Revanche! { $names }, wieder dabei?
lobby-needs-players = <i>Tippe auf „{ button-join }“. Es braucht mindestens zwei.</i>
lobby-ready = <i>{ $name } tippt auf „{ button-start }“, sobald alle da sind.</i>
lobby-started = <b>Das Spiel läuft.</b>
lobby-closed = Dieser Tisch ist geschlossen.
lobby-idle = Niemand hat das Spiel gestartet, also ist der Tisch geschlossen.
invitation = { $names }: Die Würfel kommen privat. Einfach den Bot öffnen und starten, dann ist der Platz sicher.
seated = Du sitzt am Tisch. Deine Würfel kommen hierher, alles andere passiert in der Gruppe.
seated-late = Das Spiel hat ohne dich begonnen. Fürs nächste ist alles bereit.
seated-late-young = Das Spiel hat ohne dich begonnen, ist aber noch jung. Schick /join in der Gruppe, um nachzurücken.
called-back = Jetzt ist Platz: Dein Spiel hat begonnen!
join-there = Jetzt kann ich dir Würfel schicken. Geh zurück in deine Gruppe und tippe auf <b>Mitspielen</b>.
invite-send = Schick diesen Link allen, mit denen du spielen willst: { $link }
invite-shared = Ich fordere dich zu Bluff & Burn heraus. Merkst du, wann ich lüge?
invite-next = <i>Ich sage dir Bescheid, sobald sich jemand setzt.</i>
invite-arrived = { $name } ist da! Tippe auf „{ button-start }“, sobald alle da sind.
invite-seated = Am Tisch: { $names }
invite-awaited = Es fehlen noch: { $names }
invite-rematch = { $name } will eine Revanche. Bist du dabei?
invite-shortened = { $name } hat die Zugzeit verkürzt. Tippe noch einmal auf „{ button-join }“, wenn du jetzt spielen kannst.
invite-gone = Diese Einladung ist abgelaufen, oder der Link stimmt nicht. Bitte um eine neue oder lade selbst ein.
invite-begun = Dieses Spiel hat schon ohne dich begonnen. Wie wäre es mit einem eigenen Tisch?
invite-full = Dieser Tisch ist voll. Wie wäre es mit einem eigenen?
invite-unseated = Die Tischleitung hat dir den Platz an diesem Tisch wieder genommen.
joined = Du sitzt am Tisch. Deine Würfel kommen privat.
left = Du hast den Tisch verlassen.
started = Möge das Bluffen beginnen!
done = Erledigt.
invite-joined = Du hast einen Platz. Ich melde mich, wenn du dran bist.
invite-must-rejoin = Die Zugzeit ist kürzer, also müssen deine Gäste noch einmal auf „{ button-join }“ tippen.
invite-clock-changed = Die Zugzeit wurde gerade verkürzt. Sieh nach und tippe noch einmal auf „{ button-join }“.
invite-turned-away = Der Platz ist weg, und an diesen Tisch führt kein Weg zurück.
invite-one-at-a-time = Du hast schon einen offenen Tisch. Starte oder verlasse ihn und fordere dann die Revanche.
start-missing = Noch nicht da: { $names }. Tippe noch einmal auf „{ button-start }“, um trotzdem loszulegen.
start-lost = Ich erreiche { $names } nicht.
start-anyway = Tipp noch einmal auf „{ button-start }“, um trotzdem zu beginnen.
queued = Ich habe gerade so viele Spiele, wie ich schaffe. Dieses wartet, bis es dran ist, und beginnt von selbst. Ich melde mich dann.
queue-place = Platz in der Warteschlange bei Beginn: { $place }.

## The game, in the group

begun = <b>Das Spiel beginnt!</b>
learn-game = Fünf Würfel wandern in einer geschlossenen Box. Wer sie hat, würfelt geheim und sagt eine Hand an, wahr oder nicht. Wer folgt, zweifelt oder nimmt die Box. Wer falschliegt, kassiert eine Flamme.
diced = Der höchste Würfel beginnt: { $throws }
diced-again = Gleichstand! { $throws }
sealed = Die Würfel sind versiegelt und nach dem Spiel prüfbar.
fingerprint = Hash des Seeds: { $hash }
opens = { $name } eröffnet Runde { $round }.
opens-in-private = { $name } eröffnet Runde { $round }: Deine Würfel liegen im privaten Chat.
opening-call = { $name } sagt an: <b>{ $hand }</b>
call = { $name } sagt an: <b>{ $hand }</b> ({ $kept } behalten, { $rolled } geworfen)
believe = { $name }, glaubst du das?
if-taken = Nimmst du die Box, musst du mindestens „{ $hand }“ ansagen.
if-taken-last = Nimmst du die Box, musst du „{ $hand }“ ansagen.
if-taken-free = Nimmst du die Box, darfst du ansagen, was du willst.
if-taken-top = Höher geht es nicht, dir bleibt nur „{ button-bluff }“
learn-answer = <i>Bei „{ button-bluff }“ wird aufgedeckt: Wer falschliegt, kassiert eine Flamme. Bei „{ button-take }“ kannst du nicht mehr zweifeln, darfst aber schauen und einmal würfeln.</i>
took = { $name } nimmt die Box.
status = <b>Runde { $round }</b>
holding = { $name } hat die Box.
challenged = { $caller } sagt „{ $hand }“ – <b>{ $challenger } will sehen!</b>
challenged-by-clock = { $caller } sagt „{ $hand }“. Die Zeit ist um, also <b>deckt { $challenger } auf</b>.
verdict-true = <b>Die Ansage stimmt.</b>
verdict-bluff = <b>Geblufft!</b>
verdict-better = <b>Geblufft!</b> Die Würfel sind besser als die Ansage, aber sie muss genau stimmen.
missed = { $name } hat die Zeit überschritten.
struck = { $name } kassiert eine Flamme: { $strikes }
out-struck = { $name } brennt und ist raus.
out-missed = { $name } hat zwei Züge in Folge verpasst und ist raus.
out-left = { $name } hat das Spiel verlassen.
out-unseated = { $name } muss den Tisch verlassen.
out-excused = { $name } hat sich nicht gemeldet und scheidet ohne Niederlage aus.
voided = Die Runde zählt nicht, die Box bleibt zu.
new-host = { $name } leitet jetzt den Tisch.
late-offer = Gerade erst da? Mit { $command } rückst du nach, solange das Spiel noch jung ist.
late-waiting = 🪑 { $names }: Zur nächsten Runde gibt es einen Platz, außer jemand ist bis dahin raus oder eine Flamme davor.
late-unreachable = 🪑 { $names }: Die Würfel kommen privat. Zum Nachrücken den Bot öffnen und dort auf Start tippen.
late-missed = { $names }: Für dieses Spiel ist es jetzt leider zu spät.
came-late = 🪑 { $name } rückt nach: { $strikes }
late-next-round = Zur nächsten Runde bekommst du einen Platz, wenn das Spiel dann noch jung ist. Deine Würfel kommen privat.
late-seated = Du bist dabei! Du beginnst mit so vielen Flammen wie der, der die meisten hat. Deine Würfel kommen hierher, wenn du dran bist.
paused = ⏸ { $name } macht bis zu { $clock } Pause. Spielt weiter: Der Tisch wartet nur, wenn { $name } dran ist.
paused-mover = ⏸ { $name } macht bis zu { $clock } Pause und ist am Zug, also wartet der Tisch.
blocked = { $name }, ich kann dir nicht schreiben. Heb die Blockierung auf und schick mir privat /start, dann bekommst du deine Würfel zurück. Die Uhr läuft weiter.
out-of-reach = Ich erreiche { $name } nicht mehr: Ich wurde blockiert, oder das Konto ist gelöscht.
out-of-reach-clock = Bis zur Rückkehr dauert jeder dieser Züge höchstens { $clock }.
moved-to-private = Ich kann in der Gruppe nicht mehr schreiben, also geht das Spiel hier weiter. Es zählt wie immer.
check-in-outage = ⏸ Ich war eine Weile außer Gefecht. Entschuldigung! Niemand hat dadurch etwas verloren.
check-in-late-start = ⏸ Ich habe dieses Spiel lange auf den Start warten lassen. Entschuldigung!
check-in = Noch da? Keine Uhr läuft, bis sich alle gemeldet haben. Wer das nicht binnen { $clock } tut, scheidet aus, ohne Niederlage.
champion = 🏆 <b>{ $name } ist Champion bei Bluff & Burn!</b>
score-leads = { $name } führt gegen { $rival } mit { $score }
score-level = Zwischen { $name } und { $rival } steht es { $score }
ended-unplayed = Das Spiel endet vor der ersten Ansage, also ohne Champion.
ended-walkover = An diesem Tisch ist kein Gegner mehr übrig.
ended-computers = Nur noch Bots am Tisch: Das Spiel endet ohne Champion.
ended-abandoned = Alle sind gegangen: Das Spiel endet ohne Champion.
ended-stopped = Das Spiel wurde beendet, ohne Champion.
ended-unanswered = Weniger als zwei sind da, also ist das Spiel beendet. Es zählt für niemanden.
ended-cut-off = Ich kann an diesem Tisch nicht mehr schreiben, also schließt er ohne Champion.
ended-idle = Eine Woche ohne Zug: Das Spiel ist geschlossen.
ended-losers =
    { $count ->
        [one] { $names } kassiert die Niederlage.
       *[other] { $names } kassieren die Niederlage.
    }

## A turn, in private

your-move = du bist dran
roll-count = Wurf { $roll } von { $rolls }
to-beat = zu schlagen: { $hand }
last-call = letzte Ansage: { $hand }
believe-private = Glaubst du das?
keep-or-release = Tippe Würfel an, um sie zu behalten oder freizugeben.
learn-open = <i>Nur du siehst sie. Wirf die freien für eine bessere Hand oder sag gleich an.</i>
learn-roll = <i>Du hast einen Wurf. Der Tisch erfährt, wie viele Würfel du behältst, aber nie welche.</i>
make-your-call = Deine Ansage, bitte. ✓ ist die Wahrheit, alles andere ein Bluff.
every-call-bluffs = Jetzt ist jede Ansage ein Bluff. Pokerface!
learn-call = <i>Die Ansagen gehen von niedrig nach hoch. Ein Bluff kostet nur, wenn er gleich auffliegt.</i>
you-passed = Weitergegeben hast du: { $dice }
you-called = Deine Ansage: <b>{ $hand }</b>. Jetzt ist { $name } dran.
over-to = Jetzt ist { $name } dran.
you-challenged = Du willst sehen!
turn-over = Dieser Zug ist vorbei.
nudge = ⏳ Noch { $clock }! Ein verpasster Zug kostet eine Flamme. Buttons weg? Schick /dice.
nudge-last = ⏳ Noch { $clock }! Verpasst du diesen Zug, bist du raus. Buttons weg? Schick /dice.
nudge-forced = ⏳ Noch { $clock }! Danach decke ich für dich auf.
waiting-for = { $name } ist dran.
you-are-out = <b>Du bist aus diesem Spiel raus.</b>
result-to-come = Ich sage dir, wer gewinnt.
you-host = Du leitest jetzt diesen Tisch.
paused-you = ⏸ Deine Uhr steht für { $clock }. Ein Zug von dir beendet die Pause, und pro Spiel hast du nur eine.
not-held = Du hattest die Box in dieser Runde noch nicht.
as-last-seen = So hast du sie zuletzt gesehen.
taken = Die Box gehört dir.
called = Angesagt.
challenge-made = Angezweifelt! Die Box geht auf…
pause-left = Deine Uhr steht noch { $time }.
resumed = Willkommen zurück!

## Computer players

character-gentle = 🤖 Pip
character-sound = 🤖 Marlow
character-solved = 🤖 Vesper
opponents = <b>Gegen wen spielst du?</b>
about-gentle = { $name } ist neu hier und glaubt allen.
about-sound = { $name } kennt die Chancen.
about-solved = { $name } hat das Spiel gelöst.
talk = { $name }: <i>„{ $line }“</i>
talk-gentle-calls-1 = Ist das was Gutes? Hoffentlich ist das was Gutes.
talk-gentle-calls-2 = Oh, die klappern aber schön.
talk-gentle-calls-3 = Du bist dran! Lass dir Zeit.
talk-gentle-wins-1 = Huch! War ich das? Tut mir leid!
talk-gentle-wins-2 = Wenn ich das Mama erzähle!
talk-gentle-wins-3 = Anfängerglück, ehrlich.
talk-gentle-loses-1 = Autsch. Gut gespielt!
talk-gentle-loses-2 = Ich lerne heute so viel.
talk-gentle-loses-3 = Ist es warm hier drin?
talk-sound-calls-1 = Friss oder stirb.
talk-sound-calls-2 = Hab schon schlechtere Würfel in besseren Städten gesehen.
talk-sound-calls-3 = Dein Zug, Partner.
talk-sound-wins-1 = Am Ende kassiert die Statistik.
talk-sound-wins-2 = Nichts Persönliches.
talk-sound-wins-3 = Ich hatte so ein Gefühl. Dann hab ich nachgerechnet.
talk-sound-loses-1 = Ich würd’s wieder so spielen.
talk-sound-loses-2 = Manche Nacht haben die Würfel andere Pläne.
talk-sound-loses-3 = Ist notiert.
talk-solved-calls-1 = Überleg es dir gut, Darling.
talk-solved-calls-2 = Würde ich dich je belügen?
talk-solved-calls-3 = Mir ist jede Antwort recht.
talk-solved-wins-1 = Wie vorhergesehen.
talk-solved-wins-2 = Du brennst ganz entzückend.
talk-solved-wins-3 = Eine Wahl hattest du nie.
talk-solved-loses-1 = Ein Rundungsfehler.
talk-solved-loses-2 = Genieß es. Das war einkalkuliert.
talk-solved-loses-3 = Wie erfrischend.
hint-odds = Deine Chance, die Ansage mit den behaltenen Würfeln zu schlagen: { $odds }.
hint-challenge = { $name } würde anzweifeln.
hint-take = { $name } würde die Box nehmen.
hint-call = { $name } würde „{ $hand }“ ansagen.
hint-keep = { $name } würde { $dice } behalten und den Rest werfen.
hint-roll-all = { $name } würde alle fünf werfen.
coach = Der Coach

## The recap

recap = <b>Was wirklich geschah</b>
award-bluff =
    🎭 <b>Frechster Bluff:</b> { $name }
    Aus { $dice } wurde „{ $hand }“, und { $believer } hat es geglaubt.
award-challenge =
    🔍 <b>Bester Riecher:</b> { $challenger }
    Es lag { $dice }, und { $name } sagte „{ $hand }“.
recap-achievement = 🏅 <b>{ $badge }</b> ({ $how }): { $names }
recap-cut = … Die früheren Runden stehen im Protokoll.
recap-round = — Runde { $round } —
recap-true = { $name } hatte { $dice }, Ansage: { $hand } ✓
recap-bluff = { $name } hatte { $dice }, Ansage: { $hand } 🎭
recap-challenge = { $name } wollte sehen.
recap-seed = Der Seed hinter jedem Würfel: { $seed }
record = Das ganze Protokoll des Spiels, mit allem, was man zum Prüfen der Würfel braucht.
record-sent = Das Protokoll liegt im privaten Chat.

## Achievements: each one's name, and how it is earned

achievement-crowned = Gekrönt
earned-crowned = gewinne ein Spiel
achievement-fireproof = Feuerfest
earned-fireproof = überstehe dreimal das Aufdecken und gewinne ohne Flamme
achievement-phoenix = Phönix
earned-phoenix = gewinne, obwohl du vor dem Aus standest, ehe sonst jemand eine Flamme hatte
achievement-honest-face = Ehrliche Haut
earned-honest-face = gewinne mit mindestens fünf Ansagen, alle wahr
achievement-born-liar = Münchhausen
earned-born-liar = gewinne mit mindestens drei Ansagen, alle geblufft
achievement-last-of-many = Allein auf weiter Flur
earned-last-of-many = gewinne an einem Tisch ab sechs
achievement-giant-killer = Riesenschreck
earned-giant-killer = besiege den stärksten Bot
achievement-thin-air = Heiße Luft
earned-thin-air = verkaufe höchstens ein Paar als Full House oder mehr
achievement-sandbagger = Stilles Wasser
earned-sandbagger = komm mit einer Ansage unter Wert durch
achievement-hot-potato = Heiße Kartoffel
earned-hot-potato = nimm einen Bluff an und werde ihn ohne Wurf wieder los
achievement-alchemist = Alchemie
earned-alchemist = würfle aus einem Bluff einen echten Vierling oder mehr
achievement-clean-slate = Reiner Tisch
earned-clean-slate = nimm die Box und wirf mit allen fünf eine echte Straße oder mehr
achievement-read-them-and-weep = Schau und weine
earned-read-them-and-weep = sag einen Fünfling an und zeig ihn
achievement-too-modest = Zu bescheiden
earned-too-modest = kassiere eine Flamme, weil du mehr hast als angesagt
achievement-lie-detector = Lügendetektor
earned-lie-detector = zweifle mindestens dreimal in einem Spiel, immer zu Recht
achievement-house-of-cards = Kartenhaus
earned-house-of-cards = entlarve den letzten von drei Bluffs in Folge
achievement-hat-trick = Hattrick
earned-hat-trick = gewinne drei Spiele in Folge
achievement-sweet-revenge = Süße Rache
earned-sweet-revenge = wirf deine Nemesis raus
achievement-regular = Stammgast
earned-regular = spiele 25 Spiele
achievement-mind-reader = Gedankenleser
earned-mind-reader = in einem Spiel fünfmal in Folge richtig tippen
achievement-not-fooled = Nicht von gestern
earned-not-fooled = in einem Spiel drei durchgekommene Bluffs anzweifeln
achievement-armchair-expert = Sofa-Experte
earned-armchair-expert = 100-mal richtig tippen

## The live table: the ways in, and why a page gets nothing

button-live = 🎲 Live-Tisch
live-way-in = Das ganze Spiel auf einem Bildschirm: Tippe unten.
live-let-me-write = Erlaube mir, dir zu schreiben, oder öffne den Bot und tippe dort auf Start, um Platz zu nehmen.
live-launch = Ich erkenne nicht, wer du bist. Schließe diese Seite und öffne sie noch einmal aus Telegram.
live-stranger = Hier gibt es keinen Tisch, den du sehen darfst.
live-tap-first = Tippe zuerst in der Gruppe auf einen meiner Knöpfe unter dem Spiel, damit ich weiß, dass du dort bist. Versuche es dann noch einmal.
live-too-many-pages = Du hast zu viele Live-Tische offen. Schließe einen.
live-busy = Der Live-Tisch ist gerade nicht verfügbar. Das Spiel geht im Chat weiter.

## Reads, and a month's champion

button-believe = 👍 Glaube ich
button-doubt = 👎 Wohl kaum
reads-open = 👀 <i>Alle anderen: Tippt mit 👍 oder 👎.</i>
read-believed = 👍 Dein Tipp: Es stimmt. Das ist kein Zug, und du kannst ihn bis zur Antwort ändern.
read-doubted = 👎 Dein Tipp: ein Bluff. Das ist kein Zug, und du kannst ihn bis zur Antwort ändern.
refused-reads-closed = Zu spät: Diese Ansage steht nicht mehr.
refused-yours-to-answer = Du bist dran! 👍 und 👎 sind für die anderen. Antworte in der obersten Reihe: „Du bluffst!“ oder die Box.
refused-held-the-box = Du hattest in dieser Runde die Box und weißt zu viel. In der nächsten darfst du wieder tippen.
refused-no-reads = Tipps sind in dieser Gruppe ausgeschaltet.
reads-right = 👀 Richtig getippt: { $part } von { $whole }
read-along = 👀 Tipp mit: 👍 oder 👎 unter jeder Ansage in der Gruppe. Wer am besten tippt, wird am Ende genannt.
award-reader = 👀 <b>Bester Riecher:</b> { $names }, { $part } von { $whole }
award-fooled = 🙈 <b>Größte Täuschung:</b> { $name } sagte { $hand } an und hatte { $dice }. Falsch getippt: { $part } von { $whole }.
month-champion = 👑 <b>Platz 1 im letzten Monat:</b> { $names }
stats-reads = 👀 Richtige Tipps: { $part } von { $whole } ({ $percent } %)
top-last-month = <b>Letzter Monat</b>
top-readers = 👀 <b>Beste Riecher</b>
top-reader = { $place } { $name }: { $part } von { $whole } richtig
setting-reads-on = Tipps: an
setting-reads-off = Tipps: aus

## The coach

button-review = Analyse
in-100 = { $number } von 100
in-100-at-most = höchstens { $number } von 100
in-100-at-least = mindestens { $number } von 100
hint-chances = Gegen perfektes Spiel gewinnt Zweifeln { $bluff }, Nehmen { $take }.
review-sent = Deine Analyse liegt im privaten Chat.
review = <b>Deine Analyse</b>
review-mistakes = Fehler: { $part } von { $whole } Entscheidungen.
review-costliest = Diese kosteten am meisten:
review-clean = ✨ Stark gespielt: kein einziger Fehler! Bewertete Entscheidungen: { $whole }.
review-none = Hier kann ich nichts bewerten. Ich bewerte die Entscheidungen, die du eins gegen eins triffst.
review-unsolved = Dieses Spiel kann ich nicht bewerten. Das geht nur, wenn die Ansagen steigen und keine Werte nennen.
review-ungraded = Nicht bewertete Antworten, weil perfektes Spiel so nie angesagt hätte: { $number }.
review-duels = Gezählt sind nur deine Runden eins gegen eins.
review-note = <i>Jede Zahl ist die Chance, die Runde gegen perfektes Spiel zu gewinnen, allein nach dem, was du wissen konntest.</i>
review-opening = Du hast eröffnet, mit { $dice }.
review-holding = Du musstest „{ $hand }“ überbieten, mit { $dice }.
review-opened = { $name } eröffnete mit der Ansage „{ $hand }“.
review-passed = Du hast { $dice } weitergegeben. { $name } behielt { $kept } davon und sagte „{ $hand }“ an.
review-did-challenge = Du hast gezweifelt, das gewinnt { $chance }.
review-did-take = Du hast die Box genommen, das gewinnt { $chance }.
review-did-call = Du hast „{ $hand }“ angesagt, das gewinnt { $chance }.
review-did-keep = Du hast { $dice } behalten, das gewinnt { $chance }.
review-did-roll-all = Du hast alle fünf geworfen, das gewinnt { $chance }.
review-did-stop = Du hast auf einen Wurf verzichtet, das gewinnt { $chance }.
review-better-challenge = Zweifeln gewinnt { $chance }.
review-better-take = Die Box zu nehmen gewinnt { $chance }.
review-better-call = Die Ansage „{ $hand }“ gewinnt { $chance }.
review-better-lie = Der Bluff „{ $hand }“ gewinnt { $chance }.
review-better-keep = Nur { $dice } zu behalten gewinnt { $chance }.
review-better-roll-all = Alle fünf zu werfen gewinnt { $chance }.
review-better-stop = Alle fünf zu behalten gewinnt { $chance }.
habit-challenges = Gezweifelt: { $part } von { $whole }. Perfektes Spiel an deiner Stelle: etwa { $expected }.
habit-challenges-often = 👉 Zu oft! Wer das merkt, sagt einfach die Wahrheit.
habit-challenges-seldom = 👉 Zu selten! Wer das merkt, kann dich nach Belieben belügen.
habit-bluffs = Mit Bluff eröffnet: { $part } von { $whole }. Perfektes Spiel mit deinen Würfeln: etwa { $expected }.
habit-bluffs-often = 👉 Zu oft! Wer das merkt, zweifelt deine Eröffnungen an.
habit-bluffs-seldom = 👉 Zu selten! Mit schwachen Würfeln bringt eine kühne Ansage mehr als die Wahrheit.
progress-scores = <b>Deine Spiele mit jedem Bot</b>
progress-score = { $name }: in { $outlasted } bliebst du länger, in { $behind } schiedest du früher aus
progress-capped = <i>Gezählt sind nur deine letzten Spiele: { $number }.</i>
progress = <b>Deine letzten Spiele, eins gegen eins</b>
progress-cost = Gegen { $name } verschenkst du pro Entscheidung im Schnitt { $chance }.
progress-shrinking = 📉 Deine Fehler werden kleiner: Vorher waren es { $chance }.
progress-growing = 📈 Deine Fehler werden größer: Vorher waren es { $chance }.
progress-steady = Das ist etwa so viel wie vorher.
stats-to-earn = <b>Noch offen: { $number }</b>
setting-opening-rolls = Eröffnungswürfe: { $count }
rolls-three = bis zu dreimal
rolls-one = einmal
in-force-one-roll = Wer eröffnet, wirft nur einmal.

## A game night

button-night-how = So läuft es
button-later = Später…
button-no-time = Ohne Termin
button-call-off = Absagen
button-here = Ich bin da
button-next-week = Nächste Woche, gleiche Zeit
button-split = Auf Tische verteilen
night-title = 🌙 <b>Ein Spieleabend</b>
night-opened = 🌙 <b>{ $name } lädt zum Spieleabend</b>
night-needs-people = { $people } dabei. Es braucht vier: Tippe auf „{ button-join }“.
night-plan-final = { $people } dabei: ein Tisch, gleich das Finale.
night-plan-heats = { $people } dabei: { $tables } Tische, dann das Finale hier.
night-plan-stages = { $people } dabei: { $tables } Tische, weitere Vorrunden, dann das Finale hier.
night-plan-long = { $people } dabei: je drei Vorrunden, dann das Finale.
night-length = Etwa { $time }.
night-time = 🕒 Beginn: { $time }. Zehn Minuten vorher frage ich, wer da ist.
night-asking = 🕒 Beginn: { $time }. Es spielt nur, wer ein ✓ hat: Tippe auf „{ button-join }“, wenn du da bist.
night-starts-in = Bis zum Beginn: { $time }.
night-how = Ihr werdet in Vorrunden zu höchstens fünf gelost und spielt im Privatchat mit mir bis 2 Flammen. Wer gewinnt, kommt weiter. Die letzten höchstens fünf spielen das Finale in der Gruppe.
night-unseat-how = Sende den Befehl als Antwort an jemanden, der beim Spieleabend eingetragen ist.
night-queued = Ich bin voll ausgelastet, darum wartet dieser Abend, bis er dran ist. Er beginnt von selbst, und ich rufe dich.
night-started = 🌙 <b>Der Spieleabend läuft.</b>
night-closed = Dieser Spieleabend ist abgesagt.
night-too-few = Für ein Spiel waren zu wenige da, darum fällt der Spieleabend aus.
night-missed = Ich konnte den Spieleabend nicht rechtzeitig beginnen, darum fällt er aus. Tut mir leid!
night-heats = 🌙 <b>Vorrunden</b>
night-stage = 🌙 <b>Vorrunden, Stufe { $stage }</b>
night-final = 🌙 <b>Das Finale</b>
heat-title = Vorrunde { $number }
final-title = Finale
night-heats-private = <i>Die Vorrunden laufen im Privatchat. Wer gewinnt, kommt weiter.</i>
night-goes-through = ✅ { $name } kommt weiter
night-through-left = ✖ { $name } hat gewonnen und ist gegangen
night-nobody-through = ✖ Niemand kommt weiter
night-winner = 🏆 <b>{ $name } gewinnt den Abend!</b>
night-no-winner = Der Abend ist vorbei, ohne Sieg.
night-ended = Der Abend wurde vorzeitig beendet, ohne Sieg.
night-place = Dein Platz: { $place } von { $all }.
night-signed-up = Du bist beim Spieleabend dabei. Ich rufe dich im Privatchat.
night-reminder = Der Spieleabend beginnt: { $time }. Bist du da? Es spielt nur, wer das bestätigt.
night-absent = Der Spieleabend hat ohne dich begonnen. Du kannst in der Gruppe zuschauen.
night-at-heat = Deine Vorrunde läuft hier im Chat: { $names }. Wer gewinnt, kommt weiter.
night-at-final = <b>Du bist im Finale!</b> Es läuft in der Gruppe, deine Würfel kommen hierher: { $names }.
night-at-private-final = <b>Du bist im Finale!</b> Der Tisch der Gruppe ist besetzt, darum läuft es hier: { $names }.
night-through = ✅ <b>Du kommst weiter!</b> Ich rufe dich, wenn diese Tische fertig sind:
night-out = Für dich ist der Abend vorbei. Spielstand und Finale siehst du in der Gruppe; ich sage dir, wer gewinnt.
night-confirm-call-off = Diesen Spieleabend absagen? Alle Eingetragenen erfahren es.
night-confirm-leave = Diesen Spieleabend verlassen?
night-left = Du bist bei diesem Spieleabend nicht mehr dabei.

## The live table's page

page-tagline = Fünf Würfel, eine geschlossene Box und ein Pokerface.
page-tables = Deine Tische
page-take-seats = Nehmt Platz
page-seated = Dabei: { $count }
page-watching = Zuschauer: { $count }
page-round = Runde { $count }
page-your-move = Du bist dran
page-kept = { $count } behalten
page-passed = Das hast du weitergegeben
page-opening = Die Box geht auf…
page-night = Spieleabend
page-playing = Läuft
page-offline = Keine Verbindung. Neuer Versuch…
page-unsent = Das kam vielleicht nicht an. Wenn sich nichts tut, tippe noch einmal.
page-retry = Erneut versuchen
page-close = Schließen
page-strikes = Flammen: { $count }
page-out = Raus
page-paused = Macht Pause
page-awaited = Noch nicht da
page-through = Kommt weiter
page-emotes = Reaktionen

## A lobby's options

button-options = Optionen
lobby-asked-again = { $names }: Die Zugzeit ist jetzt kürzer. Wer jetzt spielen kann, tippt noch einmal auf „{ button-join }“.
clock-shortened = Die Zugzeit wurde verkürzt. Wenn du jetzt spielen kannst, tippe in der Gruppe noch einmal auf „{ button-join }“.

## A long night, and a season

long-heats = 🌙 <b>Vorrunden: { $stage } von { $stages }</b>
long-how = <i>Die Vorrunden laufen im Privatchat, um Punkte. Die bessere Hälfte, höchstens fünf, spielt das Finale.</i>
long-points = <b>Punkte</b>
long-brackets = <i>In Klammern: die Punkte aus den Vorrunden.</i>
long-at-heat = Deine Vorrunde läuft gleich hier: { $names }. Es ist Spiel { $stage } von { $stages }: Je länger du durchhältst, desto mehr Punkte.
long-waiting = Du bist weiter dabei. Ich rufe dich, wenn alle Tische fertig sind.
long-your-points = Deine Punkte bisher: { $points }.
long-asleep = Noch da? Diese Vorrunde bringt dir keine Punkte. Melde dich binnen einer Minute, sonst setzt du das nächste Spiel aus.
long-out = Das Finale läuft ohne dich. Sieh in der Gruppe zu; ich sage dir, wer gewinnt.
season-counted = ⭐ Der Abend zählt für die Saison: /top
season-champion = 👑 <b>Die letzte Saison geht an { $names }</b> (⭐ { $points }). Eine neue hat begonnen!
top-season = <b>Saison</b>

## A group's own powers

command-group-bar = Jemanden von den Spielen ausschließen (Admins)
command-group-unbar = Jemanden wieder mitspielen lassen (Admins)
bar-whom = Wer soll von den Spielen dieser Gruppe ausgeschlossen werden? Für alle anderen sende /bar als Antwort auf ihre Nachricht.
bar-nobody = Um jemanden von den Spielen auszuschließen, sende /bar als Antwort auf eine Nachricht der Person.
unbar-whom = Diese Personen sind ausgeschlossen. Wer darf wieder mitspielen?
unbar-nobody = Hier ist niemand ausgeschlossen.
bar-stranger = Jemand
barred = { $name } ist von den Spielen dieser Gruppe ausgeschlossen: kein Eröffnen, Mitspielen oder Tippen. Ein laufendes Spiel geht weiter. /unbar hebt das auf.
unbarred = { $name } darf hier wieder mitspielen.
setting-erase = Ergebnisse löschen…
confirm-erase = <b>Die Ergebnisse dieser Gruppe löschen?</b> Ihre beendeten Spiele, Tipps, Erfolge, Abende und Saisons verschwinden, auch aus den eigenen /stats aller. Die Einstellungen bleiben, und ich sage der Gruppe, wer es war. Das lässt sich nicht rückgängig machen.
button-erase = Ja, löschen
records-erased = { $name } hat die Ergebnisse dieser Gruppe gelöscht. Alle fangen von vorn an.
refused-barred = Die Admins dieser Gruppe haben dich von ihren Spielen ausgeschlossen.
refused-bar-admin = Admins lassen sich nicht ausschließen.
refused-bars-full = Eine Gruppe kann höchstens 100 Personen ausschließen. Lass erst jemanden wieder zu.
refused-not-barred = Diese Person ist nicht ausgeschlossen.
refused-in-play = Hier läuft gerade ein Spiel oder ein Spieleabend. Lösche die Ergebnisse danach.

## A standing night, and the group’s time zone

command-group-timezone = Die Zeitzone der Gruppe
button-every-week = Jede Woche
button-not-this-week = Diese Woche nicht
button-change = Ändern…
button-night-long = Langer Abend: an
button-night-short = Langer Abend: aus
button-skip-night = Einmal aussetzen
button-end-series = Reihe beenden
button-take-over = Übernehmen
button-night-done = Fertig
button-show-night = Anzeigen
words-unused = Dieser Befehl braucht keine weiteren Wörter, darum habe ich sie nicht beachtet.
zone-ask = 🌍 In welcher Zeitzone ist diese Gruppe? Antworte hierauf mit einer Großstadt in der Nähe, oder sende { $command }
zone-is = 🕒 Die Zeitzone dieser Gruppe ist { $name }. Dort ist jetzt { $weekday }, { $time }.
night-local-time = { $weekday }, { $date }, um { $time } ({ $zone })
night-ahead = Ein Spieleabend steht an:
night-moved = Der Spieleabend hat einen neuen Termin:
night-untimed = Der Spieleabend hat keinen Termin mehr: Er beginnt, wenn die Tischleitung ihn startet. Dein Platz bleibt dir.
night-are-you-here = Bist du da? Es spielt nur, wer das bestätigt.
night-asking-untimed = Es spielt nur, wer ein ✓ hat: Tippe auf „{ button-join }“, wenn du da bist.
night-one-table = Für Vorrunden sind zu wenige da, darum spielen die Anwesenden ein normales Spiel.
standing-title = 🌙 <b>Spieleabend, jeden { $weekday } um { $time } ({ $zone })</b>
standing-next = Nächster Termin: { $time }. Einmal eintragen, und du bist jede Woche dabei.
standing-ahead = Der nächste wöchentliche Spieleabend:
standing-regular = Du bist Stammgast: Ich erinnere dich drei Stunden vor jedem Abend. Der nächste:
standing-reminder = Dein wöchentlicher Spieleabend beginnt: { $time }. Zehn Minuten vorher frage ich, ob du da bist.
standing-away = Diese Woche also nicht. Du bleibst Stammgast. Klappt es doch, tippe in der Gruppe auf „{ button-join }“.
standing-lapsed = Du hast drei Abende in Folge verpasst, darum erinnere ich dich nicht mehr. Zum Wiedereinstieg tippe in der Gruppe auf „{ button-join }“.
standing-changes = <b>Der wöchentliche Abend.</b> Die Schritte verschieben nur den nächsten:
standing-yours = Der wöchentliche Abend gehört jetzt dir.
standing-confirm-end = Nur diesen Abend aussetzen oder die Reihe ganz beenden? Alle Eingetragenen erfahren es.
standing-skipped = Der Spieleabend dieser Woche fällt aus. In der Woche darauf geht es weiter.
standing-ended = Der wöchentliche Spieleabend ist beendet: Dieser fällt aus, und es folgt keiner mehr.
standing-deserted = Dreimal in Folge waren zu wenige da, darum ist der wöchentliche Spieleabend beendet.
refused-standing-taken = Hier gibt es schon einen wöchentlichen Abend. Wer ihn leitet oder ein Admin kann ihn ändern.
refused-past-next-week = Das reicht bis zum Abend der nächsten Woche. Setze diesen lieber aus.
refused-time-unreadable = Das kann ich nicht als Tag und Uhrzeit lesen. Versuch „Freitag 20:00“, „morgen 20 Uhr“ oder „8. Jan 19:30“.
refused-time-no-hour = Darin finde ich keine Uhrzeit. Ergänze eine, etwa „Freitag 20:00“.
refused-time-which-half = Morgens oder abends? Schreib es im 24-Stunden-Format, etwa 08:00 oder 20:00.
refused-time-which-day = Das könnte mehr als ein Tag sein. Nenne das Datum, etwa „8. Jan 20:00“.
refused-time-no-such = Dieses Datum oder diese Uhrzeit gibt es nicht.
refused-time-past = Dieser Zeitpunkt ist schon vorbei. Nenne einen Tag, der noch kommt.
refused-time-clocks-change = In dieser Nacht wird die Uhr umgestellt, und diese Uhrzeit fehlt oder kommt doppelt vor. Wähle eine andere.
refused-zone-unknown = Eine Zeitzone dieses Namens kenne ich nicht. Versuch dein Land, seine Hauptstadt oder größte Stadt, etwa Berlin.
refused-zone-several = Dort gibt es mehr als eine Zeitzone. Nenne eine Großstadt in deiner.

## What people type for a time

typed-today = heute
typed-tomorrow = morgen
typed-day-after = übermorgen, uebermorgen
typed-next = nächsten, nächster, naechsten
typed-every = jeden, immer, wöchentlich
typed-at = um, ab
typed-hours = uhr, h
typed-morning = morgens, früh, vormittags
typed-afternoon = nachmittags, nachmittag
typed-evening = abends, abend
typed-filler = am, den, dem, diesen, kommenden
typed-weekdays = montags; dienstags; mittwochs; donnerstags; freitags; samstags, sonnabend; sonntags

## Statistics

stats = <b>{ $name } in dieser Gruppe</b>
stats-everywhere = <b>{ $name }, an allen Tischen</b>
stats-none = Noch keine beendeten Spiele.
stats-rating = Wertung: { $points }
stats-games = Spiele: { $games } · Titel: { $titles }
stats-streak = Siegesserie: { $streak } · Rekord: { $best }
stats-bluffs = Gebluffte Ansagen: { $part } von { $whole } ({ $percent } %)
stats-through = Gelungene Bluffs: { $part } von { $whole } ({ $percent } %)
stats-challenges = Zu Recht gezweifelt: { $part } von { $whole } ({ $percent } %)
stats-nemesis =
    { $count ->
        [one] Nemesis: { $name }, hat { $count } Flamme ausgeteilt
       *[other] Nemesis: { $name }, hat { $count } Flammen ausgeteilt
    }
stats-computers = <b>Mit Bots</b>
stats-achievements = <b>Erfolge: { $count } von { $all }</b>
top-all-time = <b>Ewige Tabelle</b>
top-month = <b>Dieser Monat</b>
top-computers = <b>Mit Bots</b>
top-nights = <b>Gewonnene Abende</b>
top-line = { $place } { $name }: { $points } · { $titles } von { $games } gewonnen
top-provisional = { $mark } Vorläufig: weniger als { $games } Spiele
top-none = Die Rangliste ist noch leer. Spielt ein Spiel zu Ende!

## Settings

settings = <b>Hausregeln und Einstellungen</b>
settings-note = <i>Admins tippen zum Ändern. Neue Regeln gelten ab dem nächsten Tisch. Aufräumen löscht die Ansagen einer Runde, sobald sie beim Aufdecken aufgelistet sind.</i>
settings-topics =
    { $count ->
        [one] Tische sind in { $count } Thema erlaubt.
       *[other] Tische sind in { $count } Themen erlaubt.
    }
settings-private = Welche Sprache sprechen wir hier? Gruppen haben ihre eigene Einstellung.
setting-rising-on = Ansagen: höher
setting-rising-off = Ansagen: frei
setting-exact-on = Wahr: genau
setting-exact-off = Wahr: mindestens
setting-faces-on = Detail: mit Werten
setting-faces-off = Detail: ohne Werte
setting-strikes = Flammen: { $count }
setting-turn-seconds = Uhr: { $clock }
setting-admins-open-on = Tische: Admins
setting-admins-open-off = Tische: alle
setting-most-seats = Plätze: { $count }
setting-computers-on = Bots: an
setting-computers-off = Bots: aus
setting-pictures-on = Bilder: an
setting-pictures-off = Bilder: aus
setting-tidy-on = Aufräumen: an
setting-tidy-off = Aufräumen: aus
setting-late-seats-on = Nachrücken: an
setting-late-seats-off = Nachrücken: aus
setting-language = Sprache: { $language }
setting-follow-app = Wie meine App
setting-topic-only = Nur in diesem Thema spielen
setting-topic-all = Alle erlauben
setting-topic-allow = Thema erlauben
setting-topic-bar = Thema sperren

## Other replies

unseat-whom = Wer soll den Platz räumen?
confirm-end = Ein anonymer Admin will das Spiel beenden. Spielst du noch mit, zählt das als deine Niederlage. Bitte bestätige.
quit-which = Welchen Tisch verlässt du? Läuft das Spiel schon, gibt es kein Zurück.
quit-sure = Das Spiel bei <b>{ $title }</b> verlassen? Läuft es schon, gibt es kein Zurück.
stayed = Du behältst deinen Platz.
watching = Ich sage dir privat Bescheid, wenn hier der nächste Tisch öffnet.
watching-unreachable = Öffne den Bot und starte ihn, dann sage ich dir privat Bescheid, wenn hier der nächste Tisch öffnet.
next-game = Gerade wurde ein Tisch eröffnet. Setz dich dazu!
forget = <b>Dich vergessen?</b> Ich lösche deinen Namen, deine Statistik, deine Erfolge und deine Spiele gegen Bots, und du verlässt jeden Tisch. In den Spielen der anderen heißt du dann „{ forgotten }“. Das lässt sich nicht rückgängig machen.
forget-done = Dein Name und deine Daten sind gelöscht. Wenn du mir wieder schreibst oder spielst, fängst du von vorn an.
forget-kept = Es wurde nichts gelöscht.
refused-banned = Der Betreiber dieses Bots hat dich gesperrt. /mydata und /forgetme gehen weiterhin.
table-cleared = Der Tisch ist abgeräumt.
no-games = Du sitzt an keinem Tisch.
private-chatter = Ich verstehe nur Buttons und Befehle. Schick /dice für deine Spiele oder /help.
departure = Dieser Bot ist privat, deshalb gehe ich. Wer ihn betreibt, kann { $id } in ALLOWED_CHATS eintragen, damit ich bleibe.
banned-group = Der Betreiber dieses Bots hat diese Gruppe gesperrt, darum gehe ich.
mydata = Das ist alles, was ich über dich gespeichert habe, ohne die verdeckten Würfel laufender Spiele. /forgetme löscht es.

## Refusals: each is a toast, or the reply to a command

refused-slow-down = Nicht ganz so schnell!
asked-again = Danach hast du gerade erst gefragt. Eine neue Fassung schicke ich binnen einer Minute.
tap-again = Das war doppelt getippt. Tipp noch einmal, wenn du es so meinst.
fault = Bei mir ist etwas schiefgegangen, geändert hat sich nichts. Versuch es bitte noch einmal.
refused-game-over = Das Spiel ist vorbei.
refused-not-seated = Du sitzt nicht an diesem Tisch.
refused-already-out = Du bist aus diesem Spiel raus.
refused-not-your-move = Du bist nicht dran.
refused-out-of-date = Dieser Button ist veraltet.
refused-box-taken = Du hast die Box schon: Deine Würfel liegen im privaten Chat.
refused-box-not-taken = Wähle erst „{ button-bluff }“ oder „{ button-take }“.
refused-top-call = Diese Ansage ist unschlagbar. Dir bleibt nur „{ button-bluff }“
refused-no-roll-left = Du hast keinen Wurf mehr. Sag an.
refused-all-kept = Du behältst alle fünf Würfel. Gib einen frei oder sag an.
refused-illegal-call = Deine Ansage muss die letzte überbieten.
refused-still-playing = Solange du mitspielst, darfst du nur vom Tisch nehmen, wer einen Zug verpasst oder die Gruppe verlassen hat.
refused-unreadable = Ich kann diesen Tisch nicht lesen. Wer mitspielt oder Admin ist, kann ihn mit dem Befehl endgame abräumen.
refused-no-hint = Tipps gibt es nur, wenn du allein gegen Bots spielst.
refused-nobody-to-unseat = Diese Person spielt nicht an diesem Tisch.
refused-table-live = Hier ist schon ein Tisch offen.
refused-as-channel = Als Kanal oder anonym erkenne ich dich nicht. Nimm die Buttons: Mit „{ button-join }“ setzt du dich unter deinem Namen dazu.
refused-no-table = Hier gibt es noch keinen Tisch.
refused-lobby-closed = Der Tisch ist geschlossen.
refused-game-begun = Das Spiel läuft schon. Sei beim nächsten dabei!
refused-too-late = Das Spiel läuft schon, und für einen Platz ist es zu spät. Sei beim nächsten dabei!
refused-no-late-seats = Das Spiel läuft schon, und Nachrücken gibt es hier nicht. Sei beim nächsten dabei!
refused-pause-used = Deine eine Pause in diesem Spiel hattest du schon.
refused-pause-needless = Nicht nötig: Pausen gibt es in laufenden Spielen mit weniger als einer Stunde Zugzeit.
refused-not-paused = Bei dir läuft keine Pause.
refused-already-seated = Du sitzt schon am Tisch.
refused-table-full = Der Tisch ist voll.
refused-too-few = Es müssen mindestens zwei mitspielen.
refused-too-many-tables = Du sitzt schon an so vielen Tischen, wie es geht. Verlass zuerst einen.
refused-night-running = Hier läuft gerade ein Spieleabend. Sei beim nächsten Spiel dabei!
refused-night-ahead = Es steht schon ein Spieleabend an. Der Befehl gamenight zeigt ihn.
refused-night-begun = Der Spieleabend hat schon begonnen.
refused-night-closed = Dieser Spieleabend ist vorbei.
refused-night-too-few = Ein Spieleabend braucht mindestens vier Leute.
refused-night-time = Ein Spieleabend kann in fünf Minuten bis 60 Tagen beginnen.
refused-night-has-time = Dieser Spieleabend beginnt von selbst, zum Termin.
refused-not-in-night = Du bist bei diesem Spieleabend nicht dabei.
refused-not-host = Das darf nur die Tischleitung oder ein Admin.
refused-not-host-yet = Die Tischleitung oder ein Admin startet. Nach zwei Minuten dürfen es alle am Tisch.
refused-not-admin = Das dürfen nur Admins.
refused-unchecked = Telegram hat meine Frage zu dieser Gruppe nicht beantwortet. Versuch es bitte noch einmal.
refused-groups-only = Das geht in einer Gruppe. Hol mich in eine und versuch es dort.
refused-private-only = Das geht in unserem privaten Chat.
refused-admins-open = In dieser Gruppe eröffnen nur Admins Tische.
refused-may-not-write = Hier spielt nur mit, wer in dieser Gruppe schreiben darf.
refused-unseated = Du wurdest von diesem Tisch entfernt. Sei beim nächsten dabei!
refused-wrong-topic = In diesem Thema sind keine Tische erlaubt.
refused-no-computers = Diese Gruppe spielt ohne Bots.
refused-solo-live = Du spielst hier schon. Mit /dice siehst du das Spiel, mit /leave gibst du auf.
