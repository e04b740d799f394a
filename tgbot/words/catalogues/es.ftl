### Spanish. Model-translated from en.ftl, whose comments say where each entry is shown.
### To call is «cantar», a call «jugada», a bluff «farol», a strike «quemadura». Players are «tú»,
### and no adjective or participle agrees with them.

language-name = Español
direction = ltr

## Hands

rank-five-of-a-kind = Repóker
rank-four-of-a-kind = Póker
rank-full-house = Full
rank-high-straight = Escalera mayor
rank-low-straight = Escalera menor
rank-three-of-a-kind = Trío
rank-two-pair = Doble pareja
rank-one-pair = Pareja
rank-runt = Nada

## Times, names and titles

seconds = { $count } s
minutes = { $count } min
hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
nameless = Sin nombre
forgotten = Alguien que jugó
nameless-group = Tu grupo
solo-title = Bluff & Burn
friends-title = Mesa de { $name }

## Buttons

button-new = Abrir una mesa
button-join = Unirme
button-leave = Salir
button-how = Cómo jugar
button-rising = Jugadas: al alza
button-free = Jugadas: libres
button-add = Añadir bot
button-remove = Quitar a { $name }
button-quick-on = Partida rápida: sí
button-quick-off = Partida rápida: no
button-start = Empezar
button-open-bot = Abrir el bot
button-open-box = Abrir la caja
button-bluff = ¡Es farol!
button-take = Tomar la caja
button-mine = Mis dados
button-roll =
    { $count ->
        [one] Tirar { $count } dado
       *[other] Tirar { $count } dados
    }
button-make-call = Cantar jugada
button-back = Atrás
button-hands = Las jugadas
button-hint = Pista
button-group = Ir al grupo
button-rematch = Revancha
button-opponents = Otros rivales
button-all-three = Los tres
button-solo = Jugar contra un bot
button-friends = Jugar en un grupo
button-challenge = Retar a un amigo
button-send = Enviar a un amigo
button-unseat = Sacar a { $name }
button-end = Terminar la partida
button-record = Registro completo
button-forget = Sí, olvídame
button-keep-me = Cancelar
button-stay = Quedarme
button-watch = Avísame de la próxima
button-pause = ⏸ Pausa de { $clock }
button-resume = Ya volví

## Welcome, help and rules

welcome-group =
    <b>Bluff & Burn</b>: cinco dados de póker dan la vuelta a la mesa en una caja cerrada.
    Mira, tira y canta una jugada, sea cierta o no. Quien sigue te cree o grita «{ button-bluff }».
    Quien se equivoca se lleva una quemadura. Quien queda en pie se corona.
welcome-private =
    <b>Bluff & Burn</b>: cinco dados de póker dan la vuelta a la mesa en una caja cerrada.
    Mira, tira y canta una jugada, sea cierta o no. Quien sigue te cree o grita «{ button-bluff }».
    Aprende aquí en dos minutos, reta a un amigo o llévame a un grupo. Tus dados los verás siempre aquí.
help = <b>Bluff & Burn</b> es un juego de faroles con dados de póker. Las jugadas se cantan ante todos; tus dados te llegan por privado.
rules =
    Quien abre tira cinco dados { $rolls }, canta una jugada, cierta o no, y pasa la caja. Tú eliges:
    • <b>{ button-bluff }</b>, sin mirar. Se destapan los dados; quien falla se lleva una quemadura y abre otra ronda.
    • <b>{ button-take }</b>: mira, guarda los que quieras, tira el resto una vez, canta y pásala.
    Gana quien queda en pie.
rules-rising = Cantar al alza es un añadido nuestro al juego de mesa; quien abre la mesa puede quitarlo.
in-force-rising-exact = Cada jugada debe superar la anterior y coincidir exactamente con los dados.
in-force-rising-at-least = Cada jugada debe superar la anterior, y es cierta si los dados la igualan o mejoran.
in-force-free-exact = Se puede cantar cualquier jugada, y debe coincidir exactamente con los dados.
in-force-free-at-least = Se puede cantar cualquier jugada, y es cierta si los dados la igualan o mejoran.
in-force-faces = Se cantan también las caras.
pace =
    { $strikes ->
        [one] { $strikes } quemadura y fuera; { $clock } por turno.
       *[other] { $strikes } quemaduras y fuera; { $clock } por turno.
    }
pace-no-clock =
    { $strikes ->
        [one] { $strikes } quemadura y fuera.
       *[other] { $strikes } quemaduras y fuera.
    }
how-rising = Tira en secreto y canta una jugada, cierta o no. Quien sigue duda, o tira una vez y canta más alto.
how-free = Tira en secreto y canta una jugada, cierta o no. Quien sigue duda, o tira una vez y canta lo que quiera.
how-exact = Solo es cierta si coincide exactamente.
how-at-least = Es cierta con esos dados o mejores.
how-strikes = Quien falla se quema: con { $strikes }, quedas fuera.
description = Cinco dados de póker dan la vuelta a la mesa en una caja cerrada. Mira, tira y canta una jugada, sea cierta o no: quien sigue te cree o destapa tu farol. Tres quemaduras y ardes. Juega aquí contra un bot o añádeme a un grupo de 2 a 20 amigos.
short-description = Faroles y dados de póker para jugar en grupo. Tres quemaduras y ardes.

## The command menus

command-group-newgame = Abrir una mesa
command-group-gamenight = Una noche de juego: ahora, o con hora, como viernes 20:00
command-group-join = Sentarte a la mesa
command-group-leave = Dejar tu asiento
command-group-startgame = Empezar la partida
command-group-table = Mostrar la mesa otra vez
command-group-pause = Detén tu reloj cinco minutos
command-group-endgame = Terminar la partida (anfitrión o admin)
command-group-unseat = Sacar a alguien de la mesa (anfitrión o admin)
command-group-stats = Tu historial en este grupo
command-group-top = La clasificación del grupo
command-group-nextgame = Avísame cuando se abra otra mesa
command-group-rules = Las reglas y las jugadas
command-group-help = Qué sé hacer
command-group-settings = Reglas de la casa e idioma (admins)
command-private-start = Empezar o volver a tu partida
command-private-newgame = Jugar contra un bot
command-private-invite = Jugar con un amigo, por enlace
command-private-dice = Tus partidas y tus dados
command-private-pause = Detén tu reloj cinco minutos
command-private-leave = Dejar una partida
command-private-stats = Tu historial
command-private-forgetme = Borrar mi nombre y mi historial
command-private-mydata = Recibir una copia de mis datos
command-private-rules = Las reglas y las jugadas
command-private-settings = Idioma
command-private-help = Qué sé hacer

## The lobby

lobby-opened = <b>{ $name } abrió una mesa de Bluff & Burn</b>
lobby-opened-anonymously = <b>Un admin abrió una mesa de Bluff & Burn</b>
lobby-waiting = { $name } (abriendo el bot…)
lobby-lost = { $name } (sin contacto)
lobby-empty = Todos los asientos están libres.
lobby-length = La partida dura unos { $minutes } min.
lobby-length-turns =
    { $turns ->
        [one] La partida dura más o menos { $turns } turno.
       *[other] La partida dura unos { $turns } turnos.
    }
lobby-invited = ¡Revancha! { $names }, ¿otra más?
lobby-needs-players = <i>Toca «{ button-join }» para jugar. Hacen falta dos.</i>
lobby-ready = <i>{ $name } toca «{ button-start }» cuando no falte nadie.</i>
lobby-started = <b>La partida está en marcha.</b>
lobby-closed = Esta mesa está cerrada.
lobby-idle = Nadie empezó la partida, así que la mesa se cierra.
invitation = { $names }: los dados llegan por privado. Para sentarse hay que abrir el bot e iniciarlo.
seated = Ya tienes asiento. Tus dados llegarán aquí; lo demás pasa en el grupo.
seated-late = Esa partida empezó sin ti. Ya lo tienes todo para la próxima.
seated-late-young = Esa partida empezó sin ti, pero aún estás a tiempo. Envía /join en el grupo para sumarte.
called-back = Ya hay sitio: ¡tu partida ha empezado!
join-there = Ya puedo enviarte los dados. Vuelve a tu grupo y toca <b>Unirme</b> para sentarte.
invite-send = Envía este enlace a quien quieras retar: { $link }
invite-shared = Te reto a Bluff & Burn. ¿Sabrás cuándo miento?
invite-next = <i>Te aviso cuando alguien se siente.</i>
invite-arrived = ¡Llegó { $name }! Toca «{ button-start }» cuando no falte nadie.
invite-seated = En la mesa: { $names }
invite-awaited = Esperando a: { $names }
invite-rematch = { $name } quiere la revancha. ¿Te apuntas?
invite-shortened = { $name } acortó el reloj. Toca «{ button-join }» otra vez si puedes jugar ahora.
invite-gone = Esta invitación caducó, o el enlace no es correcto. Pide otra, o envía la tuya.
invite-begun = Esa partida ya empezó sin ti. ¿Por qué no abres tu propia mesa?
invite-full = Esa mesa está llena. ¿Por qué no abres la tuya?
invite-unseated = El anfitrión te quitó el asiento en esa mesa.
joined = Ya tienes asiento. Tus dados llegarán por privado.
left = Dejaste la mesa.
started = ¡Que empiecen los faroles!
done = Hecho.
invite-joined = Ya tienes asiento. Te aviso cuando te toque.
invite-must-rejoin = El reloj es más corto, así que tus invitados deben tocar «{ button-join }» otra vez.
invite-clock-changed = Acaban de acortar el reloj. Échale un vistazo y toca «{ button-join }» otra vez.
invite-turned-away = Perdió su asiento y no puede volver a esta mesa.
invite-one-at-a-time = Ya tienes una mesa abierta. Empiézala o déjala, y luego pide la revancha.
start-missing = Seguimos esperando a { $names }. Toca «{ button-start }» otra vez para jugar sin esperar.
start-lost = No puedo escribir a { $names }.
start-anyway = Toca «{ button-start }» otra vez para empezar igualmente.
queued = Llevo todas las partidas que puedo, así que esta espera su turno. Empezará sola, y te avisaré.
queue-place = Entró en la cola con el número { $place }.

## The game, in the group

begun = <b>¡Empieza la partida!</b>
learn-game = Cinco dados dan la vuelta en una caja cerrada. Quien la tiene tira en secreto y canta una jugada, cierta o no. Quien sigue dice «{ button-bluff }» o toma la caja. Quien se equivoca se lleva una quemadura.
diced = Abre el dado más alto: { $throws }
diced-again = ¡Empate! { $throws }
sealed = Los dados están sellados y se pueden comprobar al final.
fingerprint = Hash de la semilla: { $hash }
opens = { $name } abre la ronda { $round }.
opens-in-private = { $name } abre la ronda { $round }: tienes tus dados por privado.
opening-call = { $name } canta <b>{ $hand }</b>
call = { $name } canta <b>{ $hand }</b> (guardó { $kept }, tiró { $rolled })
believe = { $name }, ¿te lo crees?
if-taken = Si tomas la caja, tendrás que cantar { $hand } o más.
if-taken-last = Si tomas la caja, tendrás que cantar { $hand }.
if-taken-free = Si tomas la caja, podrás cantar lo que quieras.
if-taken-top = No hay nada más alto: solo queda decir «{ button-bluff }».
learn-answer = <i>Con «{ button-bluff }» se destapan los dados, y quien falla se lleva una quemadura. Con «{ button-take }» ya no puedes dudar, pero miras y tiras una vez.</i>
took = { $name } toma la caja.
status = <b>Ronda { $round }</b>
holding = { $name } tiene la caja.
challenged = { $caller } cantó { $hand }, y <b>¡{ $challenger } dice que es farol!</b>
challenged-by-clock = { $caller } cantó { $hand }. Se acabó el tiempo, así que <b>{ $challenger } dice que es farol</b>.
verdict-true = <b>Era verdad.</b>
verdict-bluff = <b>¡Era farol!</b>
verdict-better = <b>¡Era farol!</b> Los dados superan lo cantado, pero hay que acertar la jugada exacta.
missed = A { $name } se le acabó el tiempo.
struck = { $name } se lleva una quemadura: { $strikes }
out-struck = { $name } arde y queda fuera.
out-missed = { $name } perdió dos turnos seguidos y queda fuera.
out-left = { $name } dejó la partida.
out-unseated = { $name } pierde su asiento.
out-excused = { $name } no respondió y queda fuera, sin derrota.
voided = La ronda se anula y la caja sigue cerrada.
new-host = { $name } es ahora el anfitrión.
late-offer = ¿Acabas de llegar? Envía { $command } para sumarte mientras la partida empieza.
late-waiting = 🪑 { $names }: habrá asiento al abrirse la próxima ronda, salvo que alguien esté ya fuera o a una quemadura de estarlo.
late-unreachable = 🪑 { $names }: los dados llegan por privado. Para sumarse, hay que abrir el bot y tocar Iniciar.
late-missed = { $names }: lo siento, ya es tarde para sumarse a esta partida.
came-late = 🪑 { $name } se suma a la mesa: { $strikes }
late-next-round = Te sentarás al abrirse la próxima ronda, si aún hay tiempo. Tus dados llegarán por privado.
late-seated = ¡Ya estás dentro! Empiezas con tantas quemaduras como quien más tiene. Tus dados llegarán aquí cuando te toque.
paused = ⏸ { $name } hace una pausa de hasta { $clock }. Sigan jugando: la mesa solo espera si le llega el turno.
paused-mover = ⏸ { $name } hace una pausa de hasta { $clock }. Es su turno, así que la mesa espera.
blocked = { $name }, no puedo escribirte. Desbloquéame y envíame /start por privado para recuperar tus dados. El reloj sigue corriendo.
out-of-reach = Ya no puedo escribir a { $name }: me bloqueó o dejó Telegram.
out-of-reach-clock = Hasta que vuelva, sus turnos duran { $clock } como mucho.
moved-to-private = Ya no puedo escribir en el grupo, así que la partida sigue aquí. Cuenta como siempre.
check-in-outage = ⏸ Estuve un rato fuera de servicio. ¡Lo siento! Nadie ha perdido nada por ello.
check-in-late-start = ⏸ Hice esperar mucho el inicio de esta partida. ¡Lo siento!
check-in = ¿Siguen ahí? Ningún reloj corre hasta que todos lo confirmen. Quien no lo haga en { $clock } queda fuera, sin derrota.
champion = 🏆 <b>¡{ $name } se lleva la corona de Bluff & Burn!</b>
score-leads = { $name } le gana a { $rival } { $score }
score-level = { $name } y { $rival } empatan { $score }
ended-unplayed = La partida termina sin que nadie cante, así que no hay corona.
ended-walkover = En esta mesa ya no queda contra quién jugar.
ended-computers = Solo quedan bots, así que la partida termina sin corona.
ended-abandoned = Todo el mundo se fue, así que la partida termina sin corona.
ended-stopped = Se dio por terminada la partida, sin corona.
ended-unanswered = Hay menos de dos jugadores, así que la partida se cierra. No cuenta para nadie.
ended-cut-off = Ya no puedo escribir en esta mesa, así que se cierra sin corona.
ended-idle = Nadie jugó en una semana, así que la partida se cierra.
ended-losers =
    { $count ->
        [one] { $names } carga con la derrota.
       *[other] { $names } cargan con la derrota.
    }

## A turn, in private

your-move = te toca
roll-count = tirada { $roll } de { $rolls }
to-beat = a superar: { $hand }
last-call = última jugada: { $hand }
believe-private = ¿Te lo crees?
keep-or-release = Toca los dados para guardarlos o soltarlos.
learn-open = <i>Solo tú los ves. Tira los sueltos para mejorar la jugada o canta ya.</i>
learn-roll = <i>Tienes una tirada. La mesa sabrá cuántos dados guardaste, nunca cuáles.</i>
make-your-call = Canta tu jugada. ✓ es la verdad; lo demás es farol.
every-call-bluffs = Cantes lo que cantes, es farol. Pon cara de póker.
learn-call = <i>Las jugadas van de menor a mayor. Un farol solo se paga si quien sigue lo descubre.</i>
you-passed = Los dados que pasaste: { $dice }
you-called = Cantaste <b>{ $hand }</b>. Le toca a { $name }.
over-to = Le toca a { $name }.
you-challenged = Dijiste «{ button-bluff }».
turn-over = Este turno terminó.
nudge = ⏳ ¡Solo { $clock } más! Perder el turno cuesta una quemadura. ¿No ves los botones? Envía /dice.
nudge-last = ⏳ ¡Solo { $clock } más! Si pierdes este turno, quedas fuera. ¿No ves los botones? Envía /dice.
nudge-forced = ⏳ ¡Solo { $clock } más! Después diré «{ button-bluff }» por ti.
waiting-for = Le toca a { $name }.
you-are-out = <b>Quedas fuera de esta partida.</b>
result-to-come = Te diré quién gana.
you-host = Ahora eres el anfitrión de esta mesa.
paused-you = ⏸ Tu reloj se detiene { $clock }. Si juegas, la pausa termina, y solo tienes una por partida.
not-held = No has tenido la caja en esta ronda.
as-last-seen = Así los viste por última vez.
taken = La caja es tuya.
called = Jugada cantada.
challenge-made = ¡Lo dudas! Abriendo la caja…
pause-left = Tu reloj está detenido: quedan { $time }.
resumed = ¡Qué bueno verte de nuevo!

## Computer players

character-gentle = 🤖 Pip
character-sound = 🤖 Marlow
character-solved = 🤖 Vesper
opponents = <b>¿Contra quién juegas?</b>
about-gentle = { $name } acaba de llegar y se fía de todo el mundo.
about-sound = { $name } se sabe las probabilidades.
about-solved = { $name } tiene el juego resuelto.
talk = { $name }: <i>«{ $line }»</i>
talk-gentle-calls-1 = ¿Esa es buena? Ojalá sea buena.
talk-gentle-calls-2 = ¡Uy, qué bonito suenan!
talk-gentle-calls-3 = ¡Te toca! Sin prisa.
talk-gentle-wins-1 = ¡Ay! ¿Fui yo? ¡Perdón!
talk-gentle-wins-2 = Cuando se lo cuente a mi mamá…
talk-gentle-wins-3 = Suerte de principiante, de verdad.
talk-gentle-loses-1 = Auch. ¡Bien jugado!
talk-gentle-loses-2 = Cuánto estoy aprendiendo hoy.
talk-gentle-loses-3 = ¿No hace calor aquí?
talk-sound-calls-1 = Lo tomas o lo dejas.
talk-sound-calls-2 = Peores dados he visto en mejores garitos.
talk-sound-calls-3 = Tú dirás, colega.
talk-sound-wins-1 = Los números siempre cobran.
talk-sound-wins-2 = No es nada personal.
talk-sound-wins-3 = Tuve una corazonada. Luego hice cuentas.
talk-sound-loses-1 = Volvería a jugarla igual.
talk-sound-loses-2 = Hay noches en que los dados tienen otros planes.
talk-sound-loses-3 = Tomo nota.
talk-solved-calls-1 = Piénsalo bien, cariño.
talk-solved-calls-2 = ¿Mentirte yo?
talk-solved-calls-3 = Cualquier respuesta me conviene.
talk-solved-wins-1 = Tal como estaba previsto.
talk-solved-wins-2 = Ardes divinamente.
talk-solved-wins-3 = En realidad nunca tuviste elección.
talk-solved-loses-1 = Un error de redondeo.
talk-solved-loses-2 = Disfrútalo. Ya contaba con ello.
talk-solved-loses-3 = Qué refrescante.
hint-odds = Probabilidad de superar la jugada con los dados guardados: { $odds }.
hint-challenge = { $name } diría «{ button-bluff }».
hint-take = { $name } tomaría la caja.
hint-call = { $name } cantaría { $hand }.
hint-keep = { $name } guardaría { $dice } y tiraría el resto.
hint-roll-all = { $name } tiraría los cinco.
coach = Tu guía

## The recap

recap = <b>Lo que pasó de verdad</b>
award-bluff =
    🎭 <b>El farol más descarado:</b> { $name }
    Con { $dice } cantó { $hand }, y { $believer } se lo creyó.
award-challenge =
    🔍 <b>El mejor olfato:</b> { $challenger }
    Había { $dice }, y { $name } cantó { $hand }.
recap-achievement = 🏅 <b>{ $badge }</b> ({ $how }): { $names }
recap-cut = … Las rondas anteriores están en el registro completo.
recap-round = — Ronda { $round } —
recap-true = { $name } tenía { $dice }, cantó { $hand } ✓
recap-bluff = { $name } tenía { $dice }, cantó { $hand } 🎭
recap-challenge = { $name } dijo «{ button-bluff }».
recap-seed = La semilla de todos los dados: { $seed }
record = El registro completo de la partida, con todo lo necesario para comprobar sus dados.
record-sent = Te envié el registro por privado.

## Achievements: each one's name, and how it is earned

achievement-crowned = La corona
earned-crowned = gana una partida
achievement-fireproof = A prueba de fuego
earned-fireproof = gana sin quemaduras tras tres destapes
achievement-phoenix = Ave fénix
earned-phoenix = gana tras quedar a una quemadura de arder cuando nadie más tenía ninguna
achievement-honest-face = Cara de ángel
earned-honest-face = gana cantando cinco jugadas o más, todas ciertas
achievement-born-liar = Pinocho
earned-born-liar = gana cantando tres jugadas o más, todas farol
achievement-last-of-many = Solo queda uno
earned-last-of-many = gana en una mesa de seis o más
achievement-giant-killer = Matagigantes
earned-giant-killer = gana al bot más fuerte
achievement-thin-air = Puro humo
earned-thin-air = cuela un full o más con una pareja como mucho
achievement-sandbagger = Piel de cordero
earned-sandbagger = haz que te crean teniendo más de lo que cantas
achievement-hot-potato = Papa caliente
earned-hot-potato = recibe un farol y cuélalo sin tirar
achievement-alchemist = Alquimia
earned-alchemist = convierte un farol en un póker o más de verdad
achievement-clean-slate = Borrón y cuenta nueva
earned-clean-slate = toma la caja, tira los cinco y canta una escalera o más de verdad
achievement-read-them-and-weep = Mira y llora
earned-read-them-and-weep = canta repóker y enséñalo
achievement-too-modest = Falsa modestia
earned-too-modest = llévate una quemadura por tener más de lo que cantas
achievement-lie-detector = Detector de mentiras
earned-lie-detector = duda tres veces o más en una partida, siempre con razón
achievement-house-of-cards = Castillo de naipes
earned-house-of-cards = descubre el último de tres faroles seguidos
achievement-hat-trick = Triplete
earned-hat-trick = gana tres partidas seguidas
achievement-sweet-revenge = Dulce venganza
earned-sweet-revenge = elimina a tu némesis
achievement-regular = De la casa
earned-regular = juega 25 partidas
achievement-mind-reader = Telépata
earned-mind-reader = acertar cinco pronósticos seguidos en una partida
achievement-not-fooled = No nací ayer
earned-not-fooled = dudar de tres faroles que colaron en una partida
achievement-armchair-expert = Experto de sofá
earned-armchair-expert = acertar 100 pronósticos

## The live table: the ways in, and why a page gets nothing

button-live = 🎲 Mesa en vivo
live-way-in = Toda la partida en una pantalla: toca abajo.
live-let-me-write = Permite que te escriba, o abre el bot y toca Iniciar allí, para ocupar tu asiento.
live-launch = No sé quién eres. Cierra esta página y ábrela de nuevo desde Telegram.
live-stranger = Aquí no hay ninguna mesa que puedas ver.
live-tap-first = Toca primero cualquiera de mis botones bajo la partida en el grupo, para que sepa que estás allí. Luego vuelve a intentarlo.
live-too-many-pages = Tienes demasiadas mesas en vivo abiertas. Cierra una.
live-busy = La mesa en vivo no está disponible ahora. La partida sigue en el chat.

## Reads, and a month's champion

button-believe = 👍 Me lo creo
button-doubt = 👎 Lo dudo
reads-open = 👀 <i>Los demás pueden adivinar: 👍 o 👎.</i>
read-believed = 👍 Tu pronóstico: es verdad. No es una jugada, y puedes cambiarlo hasta que haya respuesta.
read-doubted = 👎 Tu pronóstico: es farol. No es una jugada, y puedes cambiarlo hasta que haya respuesta.
refused-reads-closed = Demasiado tarde: eso ya se resolvió.
refused-yours-to-answer = ¡Te toca! 👍 y 👎 son para los demás. Responde en la fila de arriba: «¡Es farol!» o la caja.
refused-held-the-box = Tuviste la caja en esta ronda y sabes demasiado. Podrás pronosticar en la próxima.
refused-no-reads = Los pronósticos están desactivados en este grupo.
reads-right = 👀 Aciertos: { $part } de { $whole }
read-along = 👀 Sigue la partida: pronostica con 👍 o 👎 en el grupo. Al final se nombra a quien más acierte.
award-reader = 👀 <b>Mejor ojo:</b> { $names }, { $part } de { $whole }
award-fooled = 🙈 <b>Mayor engaño:</b> { $name } anunció { $hand } con { $dice }. Fallos: { $part } de { $whole }.
month-champion = 👑 <b>La corona del mes pasado:</b> { $names }
stats-reads = 👀 Pronósticos acertados: { $part } de { $whole } ({ $percent }%)
top-last-month = <b>El mes pasado</b>
top-readers = 👀 <b>Mejor ojo</b>
top-reader = { $place } { $name }: acertó { $part } de { $whole }
setting-reads-on = Pronósticos: sí
setting-reads-off = Pronósticos: no

## The coach

button-review = Análisis
in-100 = { $number } de cada 100
in-100-at-most = como mucho { $number } de cada 100
in-100-at-least = al menos { $number } de cada 100
hint-chances = Contra un rival perfecto, dudar gana { $bluff }, y tomar la caja, { $take }.
review-sent = Te envié tu análisis por privado.
review = <b>Tu análisis</b>
review-mistakes = Errores: { $part } de { $whole } decisiones.
review-costliest = Estos fueron los más caros:
review-clean = ✨ ¡Bien jugado: ni un solo error! Decisiones evaluadas: { $whole }.
review-none = Aquí no hay nada que pueda evaluar. Evalúo las decisiones que tomas uno contra uno.
review-unsolved = No puedo evaluar esta partida. Solo evalúo las de jugadas al alza y sin caras.
review-ungraded = Respuestas sin evaluar, porque un rival perfecto nunca habría cantado eso: { $number }.
review-duels = Solo cuentan tus rondas de uno contra uno.
review-note = <i>Cada cifra es la probabilidad de ganar la ronda a un rival perfecto, solo según lo que podías saber.</i>
review-opening = Abrías tú, con { $dice }.
review-holding = Tenías que superar { $hand }, con { $dice }.
review-opened = { $name } abrió cantando { $hand }.
review-passed = Pasaste { $dice }. { $name } guardó { $kept } y cantó { $hand }.
review-did-challenge = Dudaste, lo que gana { $chance }.
review-did-take = Tomaste la caja, lo que gana { $chance }.
review-did-call = Cantaste { $hand }, lo que gana { $chance }.
review-did-keep = Guardaste { $dice }, lo que gana { $chance }.
review-did-roll-all = Tiraste los cinco, lo que gana { $chance }.
review-did-stop = Dejaste una tirada sin usar, lo que gana { $chance }.
review-better-challenge = Dudar gana { $chance }.
review-better-take = Tomar la caja gana { $chance }.
review-better-call = Cantar { $hand } gana { $chance }.
review-better-lie = Cantar { $hand } de farol gana { $chance }.
review-better-keep = Guardar { $dice } y tirar el resto gana { $chance }.
review-better-roll-all = Tirar los cinco gana { $chance }.
review-better-stop = Guardar los cinco gana { $chance }.
habit-challenges = Dudaste: { $part } de { $whole }. El juego perfecto, en tu lugar: cerca de { $expected }.
habit-challenges-often = 👉 ¡Demasiado! Quien lo note solo tendrá que decir la verdad.
habit-challenges-seldom = 👉 ¡Muy poco! Quien lo note podrá mentirte a placer.
habit-bluffs = Abriste de farol: { $part } de { $whole }. El juego perfecto, con tus dados: cerca de { $expected }.
habit-bluffs-often = 👉 ¡Demasiado! Quien lo note dudará de tus aperturas.
habit-bluffs-seldom = 👉 ¡Muy poco! Con malos dados, un farol audaz rinde más que la verdad.
progress-scores = <b>Tus partidas con cada bot</b>
progress-score = { $name }: duraste más en { $outlasted }, saliste antes en { $behind }
progress-capped = <i>Solo cuentan tus últimas partidas: { $number }.</i>
progress = <b>Tus últimas partidas, uno contra uno</b>
progress-cost = Contra { $name }, cada decisión te cuesta de media { $chance }.
progress-shrinking = 📉 Tus errores se reducen: antes eran { $chance }.
progress-growing = 📈 Tus errores crecen: antes eran { $chance }.
progress-steady = Es casi lo mismo que antes.
stats-to-earn = <b>Por conseguir: { $number }</b>
setting-opening-rolls = Tiradas al abrir: { $count }
rolls-three = hasta tres veces
rolls-one = una vez
in-force-one-roll = Quien abre tira una sola vez.

## A game night

button-night-how = Cómo funciona
button-later = Más tarde…
button-no-time = Sin hora fija
button-call-off = Cancelarla
button-here = Aquí estoy
button-next-week = La próxima semana, a la misma hora
button-split = Dividir en mesas
night-title = 🌙 <b>Noche de juego</b>
night-opened = 🌙 <b>{ $name } organiza una noche de juego</b>
night-needs-people = Van { $people }. Hacen falta cuatro: toca «{ button-join }».
night-plan-final = Van { $people }: una mesa, directo a la final.
night-plan-heats = Van { $people }: { $tables } mesas, y luego la final aquí.
night-plan-stages = Van { $people }: { $tables } mesas, más eliminatorias, y luego la final aquí.
night-plan-long = Van { $people }: tres eliminatorias cada uno, y luego la final.
night-length = Unos { $time }.
night-time = 🕒 Empieza: { $time }. Diez minutos antes preguntaré quién está.
night-asking = 🕒 Empieza: { $time }. Solo juega quien tenga ✓: toca «{ button-join }» si estás.
night-starts-in = Empieza en { $time }.
night-how = Se sortean eliminatorias de hasta cinco, en tu chat privado conmigo, a 2 quemaduras. Quien gana pasa, y los últimos cinco o menos juegan la final en el grupo.
night-unseat-how = Envía ese comando como respuesta a alguien que se haya apuntado a la noche.
night-queued = No doy abasto con más partidas, así que esta noche espera su turno. Empezará sola y te avisaré.
night-started = 🌙 <b>Empezó la noche de juego.</b>
night-closed = Esta noche de juego se canceló.
night-too-few = Faltó gente para una partida, así que la noche de juego se cancela.
night-missed = No pude empezar la noche de juego a tiempo, así que se cancela. ¡Lo siento!
night-heats = 🌙 <b>Eliminatorias</b>
night-stage = 🌙 <b>Eliminatorias, fase { $stage }</b>
night-final = 🌙 <b>La final</b>
heat-title = Eliminatoria { $number }
final-title = Final
night-heats-private = <i>Las eliminatorias se juegan en privado. Quien gana, pasa.</i>
night-goes-through = ✅ { $name } pasa
night-through-left = ✖ { $name } ganó y se fue
night-nobody-through = ✖ No pasa nadie
night-winner = 🏆 <b>¡{ $name } gana la noche!</b>
night-no-winner = La noche terminó y no ganó nadie.
night-ended = La noche se terminó antes de tiempo y no ganó nadie.
night-place = Tu puesto: { $place } de { $all }.
night-signed-up = Estás en la noche de juego. Te avisaré en privado.
night-reminder = La noche de juego empieza: { $time }. ¿Estás? Solo juega quien lo confirme.
night-absent = La noche de juego empezó sin ti. Puedes verla en el grupo.
night-at-heat = Tu eliminatoria se juega aquí mismo: { $names }. Quien gane, pasa.
night-at-final = <b>¡Estás en la final!</b> Se juega en el grupo, y tus dados llegan aquí: { $names }.
night-at-private-final = <b>¡Estás en la final!</b> La mesa del grupo está ocupada, así que se juega aquí: { $names }.
night-through = ✅ <b>¡Pasas de fase!</b> Te avisaré cuando terminen estas mesas:
night-out = Quedaste fuera de la noche. El marcador y la final están en el grupo; te diré quién gana.
night-confirm-call-off = ¿Cancelar esta noche de juego? Avisaré a quienes se apuntaron.
night-confirm-leave = ¿Salir de esta noche de juego?
night-left = Ya no estás en esta noche de juego.

## The live table's page

page-tagline = Cinco dados, una caja cerrada y cara de póquer.
page-tables = Tus mesas
page-take-seats = Tomen asiento
page-seated = Jugadores: { $count }
page-watching = Mirando: { $count }
page-round = Ronda { $count }
page-your-move = Te toca
page-kept = guardó { $count }
page-passed = Los dados que pasaste
page-opening = Abriendo la caja…
page-night = Noche de juego
page-playing = En juego
page-offline = Sin conexión. Reintentando…
page-unsent = Puede que no haya llegado. Si nada cambia, toca otra vez.
page-retry = Reintentar
page-close = Cerrar
page-strikes = Quemaduras: { $count }
page-out = Fuera
page-paused = En pausa
page-awaited = Aún no está
page-through = Pasa
page-emotes = Reacciones

## A lobby's options

button-options = Opciones
lobby-asked-again = { $names }: ahora el reloj es más corto. Quien pueda jugar ya, que toque «{ button-join }» otra vez.
clock-shortened = Acortaron el reloj. Si puedes jugar ahora, toca «{ button-join }» otra vez en el grupo.

## A long night, and a season

long-heats = 🌙 <b>Clasificatorias: { $stage } de { $stages }</b>
long-how = <i>Se juegan en privado, por puntos. La mejor mitad, hasta cinco, juega la final.</i>
long-points = <b>Puntos</b>
long-brackets = <i>Entre paréntesis: los puntos de las clasificatorias.</i>
long-at-heat = Tu partida se juega aquí mismo: { $names }. Es la { $stage } de { $stages }: cuanto más aguantes, más puntos.
long-waiting = Sigues en la noche. Te aviso cuando terminen todas las mesas.
long-your-points = Tus puntos hasta ahora: { $points }.
long-asleep = ¿Sigues ahí? Esta partida no te da puntos. Avisa en un minuto, o te quedas fuera de la siguiente.
long-out = La final se juega sin ti. Síguela en el grupo; te diré quién gana.
season-counted = ⭐ Cuenta para la temporada: /top
season-champion = 👑 <b>La corona de la temporada pasada: { $names }</b> (⭐ { $points }). ¡Empieza una nueva!
top-season = <b>Temporada</b>

## A group's own powers

command-group-bar = Vetar a alguien en las partidas del grupo (admins)
command-group-unbar = Dejar que alguien vuelva a jugar (admins)
bar-whom = ¿A quién veto en las partidas del grupo? Para otra persona, envía /bar en respuesta a un mensaje suyo.
bar-nobody = Para vetar a alguien en las partidas del grupo, envía /bar en respuesta a un mensaje suyo.
unbar-whom = Estas personas están vetadas. ¿Quién puede volver a jugar?
unbar-nobody = Aquí no hay nadie con veto.
bar-stranger = Alguien
barred = { $name } tiene veto en las partidas del grupo: no puede abrir, unirse ni opinar. Si está en una partida, esta sigue. /unbar lo levanta.
unbarred = { $name } puede volver a jugar aquí.
setting-erase = Borrar el historial…
confirm-erase = <b>¿Borrar el historial del grupo?</b> Se irán sus partidas terminadas, pronósticos, logros, noches y temporadas, también de las /stats de cada cual. Los ajustes se quedan, y diré al grupo quién lo hizo. No se puede deshacer.
button-erase = Sí, borrarlo
records-erased = { $name } borró el historial del grupo. Todos empiezan de cero.
refused-barred = Los admins de este grupo te vetaron en sus partidas.
refused-bar-admin = No se puede vetar a un admin.
refused-bars-full = Un grupo puede vetar a 100 personas como mucho. Levanta antes algún veto.
refused-not-barred = Esa persona no está vetada.
refused-in-play = Hay una partida o una noche de juego en curso. Borra el historial cuando termine.

## A standing night, and the group’s time zone

command-group-timezone = La zona horaria del grupo
button-every-week = Cada semana
button-not-this-week = Esta semana no
button-change = Cambiar…
button-night-long = Noche larga: sí
button-night-short = Noche larga: no
button-skip-night = Saltar esta noche
button-end-series = Terminar la serie
button-take-over = Hacerme cargo
button-night-done = Listo
button-show-night = Mostrarla
words-unused = Ese comando no lleva palabras detrás, así que no las usé.
zone-ask = 🌍 ¿En qué zona horaria está este grupo? Responde a esto con una ciudad grande cercana, o envía { $command }
zone-is = 🕒 La zona horaria de este grupo es { $name }. Allí es ahora { $weekday }, { $time }.
night-local-time = El { $weekday } { $date }, { $time } ({ $zone })
night-ahead = Hay una noche de juego prevista:
night-moved = La noche de juego tiene nueva hora:
night-untimed = La noche de juego ya no tiene hora fija: empieza cuando el anfitrión la inicie. Conservas tu sitio.
night-are-you-here = ¿Estás? Solo juega quien lo confirme.
night-asking-untimed = Solo juega quien tenga ✓: toca «{ button-join }» si estás.
night-one-table = Vinieron pocos para hacer eliminatorias, así que los presentes juegan una partida normal.
standing-title = 🌙 <b>Noche de juego, cada { $weekday }, { $time } ({ $zone })</b>
standing-next = La próxima: { $time }. Únete una vez y estarás cada semana.
standing-ahead = La próxima noche de juego semanal:
standing-regular = Eres habitual: te avisaré tres horas antes de cada noche. La próxima:
standing-reminder = Tu noche de juego semanal empieza: { $time }. Diez minutos antes te preguntaré si estás.
standing-away = Esta semana no, entonces. Sigues siendo habitual. Si al final puedes, toca «{ button-join }» en el grupo.
standing-lapsed = Faltaste a tres noches seguidas, así que dejaré de avisarte. Para volver, toca «{ button-join }» en el grupo.
standing-changes = <b>La noche semanal.</b> Los pasos mueven solo la próxima:
standing-yours = La noche semanal ahora es tuya.
standing-confirm-end = ¿Saltar solo esta noche o terminar la serie semanal del todo? Avisaré a todos los apuntados.
standing-skipped = La noche de juego de esta semana se salta. Vuelve la semana siguiente.
standing-ended = La noche de juego semanal terminó: esta se cancela y no habrá más.
standing-deserted = Tres noches seguidas faltó gente para jugar, así que la noche de juego semanal terminó.
refused-standing-taken = Aquí ya hay una noche semanal. Puede cambiarla su responsable o un admin.
refused-past-next-week = Eso llegaría a la noche de la semana siguiente. Mejor salta esta.
refused-time-unreadable = No pude leer eso como un día y una hora. Prueba «viernes 20:00», «mañana 20h» u «8 ene 19:30».
refused-time-no-hour = No encuentro la hora. Añádela, como en «viernes 20:00».
refused-time-which-half = ¿De la mañana o de la noche? Usa el formato de 24 horas, como 08:00 o 20:00.
refused-time-which-day = Eso puede ser más de un día. Indica la fecha, como en «8 ene 20:00».
refused-time-no-such = Esa fecha o esa hora no existe.
refused-time-past = Esa hora ya pasó. Indica un día que esté por venir.
refused-time-clocks-change = Esa noche cambia la hora, y esa se salta o se repite. Elige otra.
refused-zone-unknown = No conozco esa zona horaria. Prueba con tu país, su capital o su mayor ciudad, como Madrid o Buenos Aires.
refused-zone-several = Ahí hay más de una zona horaria. Indica una ciudad grande de la tuya.

## What people type for a time

typed-today = hoy, esta noche, esta tarde
typed-tomorrow = mañana
typed-day-after = pasado mañana
typed-next = próximo, que viene
typed-every = cada, todos los
typed-at = a las, a la
typed-hours = h, hs, hrs, horas
typed-morning = a.m, a. m, de la mañana, por la mañana
typed-afternoon = p.m, p. m, de la tarde, por la tarde, esta tarde
typed-evening = de la noche, por la noche, esta noche, noche
typed-filler = el, este, de, del, día
typed-weekdays = lun; mar; mier; juev; vier; sábados; domingos

## Statistics

stats = <b>{ $name } en este grupo</b>
stats-everywhere = <b>{ $name }, en todas las mesas</b>
stats-none = Aún no hay partidas terminadas.
stats-rating = Puntuación: { $points }
stats-games = Partidas: { $games } · Títulos: { $titles }
stats-streak = Racha de victorias: { $streak } · Récord: { $best }
stats-bluffs = Jugadas que eran farol: { $part } de { $whole } ({ $percent }%)
stats-through = Faroles que colaron: { $part } de { $whole } ({ $percent }%)
stats-challenges = Dudas acertadas: { $part } de { $whole } ({ $percent }%)
stats-nemesis =
    { $count ->
        [one] Némesis: { $name }, que ha causado { $count } quemadura
       *[other] Némesis: { $name }, que ha causado { $count } quemaduras
    }
stats-computers = <b>Con bots</b>
stats-achievements = <b>Logros: { $count } de { $all }</b>
top-all-time = <b>Histórico</b>
top-month = <b>Este mes</b>
top-computers = <b>Con bots</b>
top-nights = <b>Noches ganadas</b>
top-line = { $place } { $name }: { $points } · ganó { $titles } de { $games }
top-provisional = { $mark } Provisional: menos de { $games } partidas
top-none = Aún no hay clasificación. ¡A terminar una partida!

## Settings

settings = <b>Reglas de la casa y ajustes</b>
settings-note = <i>Los admins los cambian con un toque. Las reglas nuevas valen desde la próxima mesa. Limpieza borra las jugadas de una ronda cuando el destape ya las recoge.</i>
settings-topics =
    { $count ->
        [one] Se pueden abrir mesas en { $count } tema.
       *[other] Se pueden abrir mesas en { $count } temas.
    }
settings-private = ¿En qué idioma hablamos aquí? Los grupos tienen su propio ajuste.
setting-rising-on = Jugadas: al alza
setting-rising-off = Jugadas: libres
setting-exact-on = Verdad: exacta
setting-exact-off = Verdad: o mejor
setting-faces-on = Detalle: con caras
setting-faces-off = Detalle: sin caras
setting-strikes = Quemaduras: { $count }
setting-turn-seconds = Reloj: { $clock }
setting-admins-open-on = Mesas: admins
setting-admins-open-off = Mesas: todos
setting-most-seats = Asientos: { $count }
setting-computers-on = Bots: sí
setting-computers-off = Bots: no
setting-pictures-on = Imágenes: sí
setting-pictures-off = Imágenes: no
setting-tidy-on = Limpieza: sí
setting-tidy-off = Limpieza: no
setting-late-seats-on = Sumarse tarde: sí
setting-late-seats-off = Sumarse tarde: no
setting-language = Idioma: { $language }
setting-follow-app = El de mi app
setting-topic-only = Jugar solo en este tema
setting-topic-all = Permitir todos
setting-topic-allow = Permitir este tema
setting-topic-bar = Vetar este tema

## Other replies

unseat-whom = ¿Quién debe dejar su asiento?
confirm-end = Un admin anónimo pide terminar la partida. Si sigues en ella, cargarás con la derrota, así que confírmalo.
quit-which = ¿Qué mesa quieres dejar? Si la partida ya empezó, no hay vuelta atrás.
quit-sure = ¿Dejar la partida de <b>{ $title }</b>? Si ya empezó, no hay vuelta atrás.
stayed = Conservas tu asiento.
watching = Te avisaré por privado cuando se abra aquí la próxima mesa.
watching-unreachable = Abre el bot e inícialo, y te avisaré por privado cuando se abra aquí la próxima mesa.
next-game = Se acaba de abrir una mesa. ¡Ven a sentarte!
forget = <b>¿Te olvido?</b> Borraré tu nombre, tus estadísticas, tus logros y tus partidas contra bots, y dejarás las mesas en las que estés. En las partidas de los demás serás «{ forgotten }». No se puede deshacer.
forget-done = Borré tu nombre y tu historial. Si vuelves a escribirme o a jugar, empezarás de cero.
forget-kept = No se borró nada.
refused-banned = Quien administra este bot te ha vetado. /mydata y /forgetme siguen funcionando.
table-cleared = La mesa quedó despejada.
no-games = No estás en ninguna mesa.
private-chatter = Solo entiendo botones y comandos. Envía /dice para ver tus partidas, o /help.
departure = Este bot es privado, así que me voy. Para que me quede, quien lo administra puede añadir { $id } a ALLOWED_CHATS.
banned-group = Quien administra este bot ha vetado este grupo, así que me voy.
mydata = Esto es todo lo que tengo guardado sobre ti, salvo los dados ocultos de las partidas en curso. /forgetme lo borra.

## Refusals: each is a toast, or the reply to a command

refused-slow-down = ¡Un poco más despacio!
asked-again = Lo pediste hace un momento. Te enviaré una copia nueva en menos de un minuto.
tap-again = Eso fue un doble toque. Toca otra vez si era tu intención.
fault = Algo falló por mi parte y no cambió nada. Inténtalo de nuevo.
refused-game-over = Esa partida ya terminó.
refused-not-seated = No tienes asiento en esta mesa.
refused-already-out = Ya estás fuera de esta partida.
refused-not-your-move = No es tu turno.
refused-out-of-date = Ese botón ya caducó.
refused-box-taken = Ya tomaste la caja: tienes tus dados por privado.
refused-box-not-taken = Primero elige «{ button-bluff }» o «{ button-take }».
refused-top-call = Nada supera esa jugada. Solo queda decir «{ button-bluff }».
refused-no-roll-left = No te quedan tiradas. Canta tu jugada.
refused-all-kept = Guardaste los cinco dados. Suelta uno o canta tu jugada.
refused-illegal-call = Tu jugada debe superar la anterior.
refused-still-playing = Mientras sigas en juego, solo puedes sacar a quien haya perdido un turno o salido del grupo.
refused-unreadable = No puedo leer esta mesa. Quien juegue en ella o un admin puede despejarla con el comando endgame.
refused-no-hint = Solo hay pistas cuando juegas a solas contra bots.
refused-nobody-to-unseat = Esa persona no juega en esta mesa.
refused-table-live = Aquí ya hay una mesa abierta.
refused-as-channel = No sé quién eres si escribes como canal o de forma anónima. Usa los botones: toca «{ button-join }» para sentarte con tu nombre.
refused-no-table = Aquí aún no hay mesa.
refused-lobby-closed = Esa mesa está cerrada.
refused-game-begun = La partida ya empezó. ¡Te esperamos en la próxima!
refused-too-late = La partida ya empezó y es tarde para sumarse. ¡Te esperamos en la próxima!
refused-no-late-seats = La partida ya empezó y no admite a nadie más. ¡Te esperamos en la próxima!
refused-pause-used = Ya usaste tu única pausa de esta partida.
refused-pause-needless = No hace falta: la pausa es para partidas en curso con un reloj de menos de una hora.
refused-not-paused = No tienes ninguna pausa en curso.
refused-already-seated = Ya tienes asiento.
refused-table-full = La mesa está llena.
refused-too-few = Hacen falta al menos dos personas.
refused-too-many-tables = Ya estás en el máximo de mesas. Deja una primero.
refused-night-running = Aquí hay una noche de juego en marcha. ¡Únete a la próxima partida!
refused-night-ahead = Ya hay una noche de juego prevista. El comando gamenight la muestra.
refused-night-begun = La noche de juego ya empezó.
refused-night-closed = Esa noche de juego terminó.
refused-night-too-few = Una noche de juego necesita al menos cuatro personas.
refused-night-time = Una noche de juego se puede fijar entre cinco minutos y 60 días antes.
refused-night-has-time = Esta noche de juego empieza sola, a la hora fijada.
refused-not-in-night = No estás en esta noche de juego.
refused-not-host = Solo puede hacerlo el anfitrión o un admin.
refused-not-host-yet = Empieza la partida el anfitrión o un admin. A los dos minutos, cualquiera de la mesa.
refused-not-admin = Solo puede hacerlo un admin.
refused-unchecked = Telegram no respondió cuando pregunté por este grupo. Inténtalo de nuevo.
refused-groups-only = Eso funciona en un grupo. Añádeme a uno y pruébalo allí.
refused-private-only = Eso funciona en nuestro chat privado.
refused-admins-open = En este grupo solo los admins abren mesas.
refused-may-not-write = Aquí solo juega quien puede escribir en este grupo.
refused-unseated = Te quitaron de esta mesa. ¡Te esperamos en la próxima!
refused-wrong-topic = En este tema no se pueden abrir mesas.
refused-no-computers = En este grupo se juega sin bots.
refused-solo-live = Ya tienes una partida aquí. Envía /dice para verla o /leave para abandonarla.
