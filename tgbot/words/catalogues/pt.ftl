### Portuguese (Brazil). Model-translated from en.ftl, whose comments say where each entry is shown.
### To call is “cantar”, a call “jogada”, to challenge “duvidar”, a strike “queimadura”. Players are
### “você”; their names take no article, and no adjective agrees with them.

language-name = Português (Brasil)
direction = ltr

## Hands

rank-five-of-a-kind = Quina
rank-four-of-a-kind = Quadra
rank-full-house = Full house
rank-high-straight = Sequência alta
rank-low-straight = Sequência baixa
rank-three-of-a-kind = Trinca
rank-two-pair = Dois pares
rank-one-pair = Um par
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
        [one] { $count } dia
       *[other] { $count } dias
    }
nameless = Sem nome
forgotten = Alguém que jogou
nameless-group = Seu grupo
solo-title = Bluff & Burn
friends-title = Mesa de { $name }

## Buttons

button-new = Abrir uma mesa
button-join = Entrar
button-leave = Sair
button-how = Como jogar
button-rising = Jogadas: subindo
button-free = Jogadas: livres
button-add = Adicionar bot
button-remove = Tirar { $name }
button-quick-on = Jogo rápido: sim
button-quick-off = Jogo rápido: não
button-start = Começar
button-open-bot = Abrir o bot
button-open-box = Abrir a caixa
button-bluff = É blefe!
button-take = Pegar a caixa
button-mine = Meus dados
button-roll =
    { $count ->
        [one] Rolar { $count } dado
       *[other] Rolar { $count } dados
    }
button-make-call = Cantar jogada
button-back = Voltar
button-hands = As mãos
button-hint = Dica
button-group = Ir ao grupo
button-rematch = Revanche
button-opponents = Outros rivais
button-all-three = Os três
button-solo = Jogar contra um bot
button-friends = Jogar em um grupo
button-challenge = Desafiar um amigo
button-send = Enviar para um amigo
button-unseat = Tirar { $name }
button-end = Encerrar a partida
button-record = Registro completo
button-forget = Sim, me esqueça
button-keep-me = Cancelar
button-stay = Ficar
button-watch = Me avise da próxima
button-pause = ⏸ Pausa de { $clock }
button-resume = Voltei

## Welcome, help and rules

welcome-group =
    <b>Bluff & Burn</b>: cinco dados de pôquer rodam a mesa numa caixa fechada.
    Espie, role e cante uma jogada, verdadeira ou não. Quem vem depois acredita ou grita “{ button-bluff }”
    Quem erra leva uma queimadura. Quem sobra leva a taça.
welcome-private =
    <b>Bluff & Burn</b>: cinco dados de pôquer rodam a mesa numa caixa fechada.
    Espie, role e cante uma jogada, verdadeira ou não. Quem vem depois acredita ou grita “{ button-bluff }”
    Aprenda aqui em dois minutos, desafie um amigo ou me leve para um grupo. Seus dados aparecem sempre aqui.
help = <b>Bluff & Burn</b> é um jogo de blefe com dados de pôquer. As jogadas são cantadas para todos; seus dados chegam no privado.
rules =
    Quem abre rola cinco dados { $rolls }, canta uma jogada, verdadeira ou não, e passa a caixa. Você escolhe:
    • <b>{ button-bluff }</b>, sem olhar. A caixa é aberta; quem errou leva uma queimadura e abre outra rodada.
    • <b>{ button-take }</b>: olhe, guarde os dados que quiser, role o resto uma vez, cante e passe.
    Vence quem sobrar.
rules-rising = Ter que subir a jogada é um acréscimo nosso ao jogo original; quem abre a mesa pode desligar.
in-force-rising-exact = Cada jogada deve superar a anterior e bater exatamente com os dados.
in-force-rising-at-least = Cada jogada deve superar a anterior e vale se os dados forem iguais ou melhores.
in-force-free-exact = Pode cantar qualquer jogada, mas ela deve bater exatamente com os dados.
in-force-free-at-least = Pode cantar qualquer jogada, e ela vale se os dados forem iguais ou melhores.
in-force-faces = As faces também são cantadas.
pace =
    { $strikes ->
        [one] Com { $strikes } queimadura você sai; { $clock } por vez.
       *[other] Com { $strikes } queimaduras você sai; { $clock } por vez.
    }
pace-no-clock =
    { $strikes ->
        [one] Com { $strikes } queimadura você sai.
       *[other] Com { $strikes } queimaduras você sai.
    }
how-rising = Role em segredo e cante uma jogada, real ou não. O próximo duvida, ou rola uma vez e canta mais alto.
how-free = Role em segredo e cante uma jogada, real ou não. O próximo duvida, ou rola uma vez e canta o que quiser.
how-exact = Só é verdade se bater exatamente.
how-at-least = Vale com esses dados ou melhores.
how-strikes = Quem erra leva uma queimadura: com { $strikes }, você sai.
description = Cinco dados de pôquer rodam a mesa numa caixa fechada. Espie, role e cante uma jogada, verdadeira ou não: quem vem depois acredita ou duvida. Três queimaduras e você vira cinza. Jogue aqui contra um bot ou me adicione a um grupo de 2 a 20 amigos.
short-description = Blefe com dados de pôquer para jogar em grupo. Três queimaduras e você vira cinza.

## The command menus

command-group-newgame = Abrir uma mesa
command-group-gamenight = Uma noite de jogo: agora, ou com hora, como sexta 20:00
command-group-join = Sentar à mesa
command-group-leave = Deixar seu lugar
command-group-startgame = Começar a partida
command-group-table = Mostrar a mesa de novo
command-group-pause = Pare seu relógio por cinco minutos
command-group-endgame = Encerrar a partida (anfitrião ou admin)
command-group-unseat = Tirar alguém da mesa (anfitrião ou admin)
command-group-stats = Seu histórico neste grupo
command-group-top = O ranking do grupo
command-group-nextgame = Me avise quando abrir outra mesa
command-group-rules = As regras e as jogadas
command-group-help = O que eu sei fazer
command-group-settings = Regras da casa e idioma (admins)
command-private-start = Começar ou voltar à sua partida
command-private-newgame = Jogar contra um bot
command-private-invite = Jogar com um amigo, por link
command-private-dice = Suas partidas e seus dados
command-private-pause = Pare seu relógio por cinco minutos
command-private-leave = Sair de uma partida
command-private-stats = Seu histórico
command-private-forgetme = Apagar meu nome e meu histórico
command-private-mydata = Receber uma cópia dos meus dados
command-private-rules = As regras e as jogadas
command-private-settings = Idioma
command-private-help = O que eu sei fazer

## The lobby

lobby-opened = <b>{ $name } abriu uma mesa de Bluff & Burn</b>
lobby-opened-anonymously = <b>Um admin abriu uma mesa de Bluff & Burn</b>
lobby-waiting = { $name } (abrindo o bot…)
lobby-lost = { $name } (sem contato)
lobby-empty = Todos os lugares estão livres.
lobby-length = A partida dura cerca de { $minutes } min.
lobby-length-turns =
    { $turns ->
        [one] A partida dura cerca de { $turns } turno.
       *[other] A partida dura cerca de { $turns } turnos.
    }
lobby-invited = Revanche! { $names }, bora?
lobby-needs-players = <i>Toque em “{ button-join }” para jogar. Precisa de pelo menos dois.</i>
lobby-ready = <i>{ $name } toca em “{ button-start }” quando todo mundo chegar.</i>
lobby-started = <b>A partida está rolando.</b>
lobby-closed = Esta mesa está fechada.
lobby-idle = Ninguém começou a partida, então a mesa fechou.
invitation = { $names }: os dados chegam no privado. Para sentar, é só abrir o bot e iniciar a conversa.
seated = Seu lugar está garantido. Seus dados chegam aqui; o resto acontece no grupo.
seated-late = Essa partida começou sem você. Já está tudo certo para a próxima.
seated-late-young = A partida começou sem você, mas ainda dá tempo. Mande /join no grupo para entrar.
called-back = Agora há espaço: seu jogo começou!
join-there = Agora já posso mandar seus dados. Volte ao seu grupo e toque em <b>Entrar</b> para sentar.
invite-send = Mande este link para quem você quer desafiar: { $link }
invite-shared = Eu te desafio no Bluff & Burn. Você sabe quando estou mentindo?
invite-next = <i>Eu aviso quando alguém se sentar.</i>
invite-arrived = { $name } chegou! Toque em “{ button-start }” quando todo mundo chegar.
invite-seated = Na mesa: { $names }
invite-awaited = Esperando: { $names }
invite-rematch = { $name } quer revanche. Topa?
invite-shortened = { $name } encurtou o relógio. Toque em “{ button-join }” de novo se puder jogar agora.
invite-gone = Este convite expirou, ou o link não está certo. Peça outro, ou mande o seu.
invite-begun = Essa partida já começou sem você. Que tal abrir a sua própria mesa?
invite-full = Essa mesa está cheia. Que tal abrir a sua?
invite-unseated = O anfitrião retirou o seu lugar naquela mesa.
joined = Seu lugar está garantido. Seus dados chegam no privado.
left = Você saiu da mesa.
started = Que comecem os blefes!
done = Pronto.
invite-joined = Você tem um lugar. Eu aviso quando for a sua vez.
invite-must-rejoin = O relógio ficou mais curto, então seus convidados precisam tocar em “{ button-join }” de novo.
invite-clock-changed = O relógio acabou de ser encurtado. Dê uma olhada e toque em “{ button-join }” de novo.
invite-turned-away = A pessoa perdeu o lugar e não pode voltar a esta mesa.
invite-one-at-a-time = Você já tem uma mesa aberta. Comece ou saia dela, e depois peça a revanche.
start-missing = Ainda esperando: { $names }. Toque em “{ button-start }” de novo para jogar assim mesmo.
start-lost = Não consigo falar com { $names }.
start-anyway = Toque em “{ button-start }” de novo para começar mesmo assim.
queued = Estou com todos os jogos que consigo levar, então este espera a vez. Ele começa sozinho, e eu aviso você.
queue-place = Entrou na fila com o número { $place }.

## The game, in the group

begun = <b>Começa a partida!</b>
learn-game = Cinco dados rodam a mesa numa caixa fechada. Quem está com ela rola em segredo e canta uma jogada, verdadeira ou não. Quem vem depois duvida ou pega a caixa. Quem erra leva uma queimadura.
diced = O maior dado abre: { $throws }
diced-again = Empate! { $throws }
sealed = Os dados estão lacrados e podem ser conferidos no fim.
fingerprint = Hash da semente: { $hash }
opens = { $name } abre a rodada { $round }.
opens-in-private = { $name } abre a rodada { $round }: seus dados estão no privado.
opening-call = { $name } canta <b>{ $hand }</b>
call = { $name } canta <b>{ $hand }</b> (guardou { $kept }, rolou { $rolled })
believe = { $name }, você acredita?
if-taken = Se pegar a caixa, terá que cantar { $hand } ou mais.
if-taken-last = Se pegar a caixa, terá que cantar { $hand }.
if-taken-free = Se pegar a caixa, pode cantar o que quiser.
if-taken-top = Nada ganha disso: só resta dizer “{ button-bluff }”
learn-answer = <i>Com “{ button-bluff }”, os dados são revelados e quem errou leva uma queimadura. Com “{ button-take }”, você não pode mais duvidar, mas olha e rola uma vez.</i>
took = { $name } pega a caixa.
status = <b>Rodada { $round }</b>
holding = { $name } está com a caixa.
challenged = { $caller } cantou { $hand }, e <b>{ $challenger } paga pra ver!</b>
challenged-by-clock = { $caller } cantou { $hand }. O tempo acabou, então <b>{ $challenger } paga pra ver</b>.
verdict-true = <b>Era verdade.</b>
verdict-bluff = <b>Era blefe!</b>
verdict-better = <b>Era blefe!</b> Os dados são melhores que a jogada cantada, mas ela tem que ser exata.
missed = { $name } estourou o tempo.
struck = { $name } leva uma queimadura: { $strikes }
out-struck = { $name } vira cinza e está fora.
out-missed = { $name } perdeu a vez duas vezes seguidas e está fora.
out-left = { $name } saiu da partida.
out-unseated = { $name } perdeu o lugar na mesa.
out-excused = { $name } não respondeu e sai, sem derrota.
voided = A rodada é anulada, e a caixa fica fechada.
new-host = { $name } agora é o anfitrião.
late-offer = Chegou agora? Mande { $command } para entrar enquanto a partida está no começo.
late-waiting = 🪑 { $names }: haverá lugar na próxima rodada, a menos que alguém já esteja fora ou a uma queimadura disso.
late-unreachable = 🪑 { $names }: os dados chegam no privado. Para entrar, é só abrir o bot e tocar em Começar.
late-missed = { $names }: que pena, agora é tarde para entrar nesta partida.
came-late = 🪑 { $name } entra na mesa: { $strikes }
late-next-round = Você entra na próxima rodada, se ainda der tempo. Seus dados chegam no privado.
late-seated = Você entrou! Começa com tantas queimaduras quanto quem tem mais. Seus dados chegam aqui na sua vez.
paused = ⏸ { $name } faz uma pausa de até { $clock }. Sigam jogando: a mesa só espera se chegar a vez.
paused-mover = ⏸ { $name } faz uma pausa de até { $clock }. É a sua vez, então a mesa espera.
blocked = { $name }, não consigo falar com você. Me desbloqueie e mande /start no privado para recuperar seus dados. O relógio continua correndo.
out-of-reach = Não consigo mais falar com { $name }, que me bloqueou ou saiu do Telegram.
out-of-reach-clock = Até voltar, cada vez dessa pessoa dura no máximo { $clock }.
moved-to-private = Não consigo mais escrever no grupo, então a partida continua aqui. Ela vale como sempre.
check-in-outage = ⏸ Fiquei um tempo fora do ar. Desculpem! Ninguém perdeu nada com isso.
check-in-late-start = ⏸ Demorei para começar esta partida. Desculpem!
check-in = Ainda por aí? Nenhum relógio corre até todos confirmarem. Quem não confirmar em { $clock } sai, sem derrota.
champion = 🏆 <b>{ $name } leva a taça do Bluff & Burn!</b>
score-leads = { $name } está na frente de { $rival }: { $score }
score-level = { $name } e { $rival } empatam em { $score }
ended-unplayed = A partida acabou antes da primeira jogada, e ninguém leva a taça.
ended-walkover = Nesta mesa não restou contra quem jogar.
ended-computers = Só sobraram bots, e ninguém leva a taça.
ended-abandoned = Todo mundo foi embora, e ninguém leva a taça.
ended-stopped = A partida foi encerrada, e ninguém leva a taça.
ended-unanswered = Há menos de dois jogadores, então a partida foi encerrada. Ela não conta para ninguém.
ended-cut-off = Não consigo mais escrever nesta mesa, então ela fecha e ninguém leva a taça.
ended-idle = Ninguém jogou por uma semana, então a partida foi encerrada.
ended-losers =
    { $count ->
        [one] { $names } fica com a derrota.
       *[other] { $names } ficam com a derrota.
    }

## A turn, in private

your-move = sua vez
roll-count = rolagem { $roll } de { $rolls }
to-beat = para superar: { $hand }
last-call = última jogada: { $hand }
believe-private = Você acredita?
keep-or-release = Toque nos dados para guardar ou soltar.
learn-open = <i>Só você vê estes dados. Role os soltos para melhorar a mão ou cante agora.</i>
learn-roll = <i>Você rola uma vez só. A mesa fica sabendo quantos dados você guardou, nunca quais.</i>
make-your-call = Cante sua jogada. ✓ é a verdade; o resto é blefe.
every-call-bluffs = Agora qualquer jogada é blefe. Capriche na cara de pau.
learn-call = <i>As jogadas vão da menor para a maior. O blefe só custa caro se quem vem depois duvidar.</i>
you-passed = Os dados que você passou: { $dice }
you-called = Você cantou <b>{ $hand }</b>. Agora é com { $name }.
over-to = Agora é com { $name }.
you-challenged = Você pagou pra ver!
turn-over = Esta vez já passou.
nudge = ⏳ Só mais { $clock }! Perder a vez custa uma queimadura. Os botões sumiram? Mande /dice.
nudge-last = ⏳ Só mais { $clock }! Se perder esta vez, você está fora. Os botões sumiram? Mande /dice.
nudge-forced = ⏳ Só mais { $clock }! Depois disso, eu digo “{ button-bluff }” por você.
waiting-for = É a vez de { $name }.
you-are-out = <b>Você está fora desta partida.</b>
result-to-come = Eu aviso quem vencer.
you-host = Agora você é o anfitrião desta mesa.
paused-you = ⏸ Seu relógio fica parado por { $clock }. Uma jogada sua encerra a pausa, e você só tem uma por partida.
not-held = A caixa não passou por você nesta rodada.
as-last-seen = Foi assim que você os viu pela última vez.
taken = A caixa é sua.
called = Jogada cantada.
challenge-made = Pagou pra ver! Abrindo a caixa…
pause-left = Seu relógio está parado: faltam { $time }.
resumed = Que bom que voltou!

## Computer players

character-gentle = 🤖 Pip
character-sound = 🤖 Marlow
character-solved = 🤖 Vesper
opponents = <b>Quem você vai encarar?</b>
about-gentle = { $name } acabou de chegar e confia em todo mundo.
about-sound = { $name } conhece as probabilidades.
about-solved = { $name } já decifrou o jogo.
talk = { $name }: <i>“{ $line }”</i>
talk-gentle-calls-1 = Essa é boa? Tomara que seja boa.
talk-gentle-calls-2 = Ai, que barulhinho gostoso.
talk-gentle-calls-3 = Sua vez! Sem pressa.
talk-gentle-wins-1 = Opa! Fui eu? Desculpa!
talk-gentle-wins-2 = Espera só eu contar pra minha mãe.
talk-gentle-wins-3 = Sorte de principiante, juro.
talk-gentle-loses-1 = Ai. Mandou bem!
talk-gentle-loses-2 = Tô aprendendo tanto hoje.
talk-gentle-loses-3 = Tá quente aqui, né?
talk-sound-calls-1 = É pegar ou largar.
talk-sound-calls-2 = Já vi dados piores em bares melhores.
talk-sound-calls-3 = É com você, camarada.
talk-sound-wins-1 = A matemática tarda, mas não falha.
talk-sound-wins-2 = Nada pessoal.
talk-sound-wins-3 = Tive um palpite. Depois fiz as contas.
talk-sound-loses-1 = Eu jogaria igual de novo.
talk-sound-loses-2 = Tem noite em que os dados têm outros planos.
talk-sound-loses-3 = Anotado.
talk-solved-calls-1 = Pense com carinho, meu bem.
talk-solved-calls-2 = E eu lá mentiria pra você?
talk-solved-calls-3 = Qualquer resposta me serve.
talk-solved-wins-1 = Como previsto.
talk-solved-wins-2 = Você queima que é uma beleza.
talk-solved-wins-3 = Você nunca teve escolha.
talk-solved-loses-1 = Um erro de arredondamento.
talk-solved-loses-2 = Aproveite. Já estava nos meus cálculos.
talk-solved-loses-3 = Que revigorante.
hint-odds = Sua chance de superar a jogada com os dados guardados: { $odds }.
hint-challenge = { $name } diria “{ button-bluff }”
hint-take = { $name } pegaria a caixa.
hint-call = { $name } cantaria { $hand }.
hint-keep = { $name } guardaria { $dice } e rolaria o resto.
hint-roll-all = { $name } rolaria os cinco.
coach = Sua guia

## The recap

recap = <b>O que aconteceu de verdade</b>
award-bluff =
    🎭 <b>Maior cara de pau:</b> { $name }
    Com { $dice }, cantou { $hand }, e { $believer } acreditou.
award-challenge =
    🔍 <b>Melhor faro:</b> { $challenger }
    Era { $dice }, e { $name } cantou { $hand }.
recap-achievement = 🏅 <b>{ $badge }</b> ({ $how }): { $names }
recap-cut = … As rodadas anteriores estão no registro completo.
recap-round = — Rodada { $round } —
recap-true = { $name } tinha { $dice }, cantou { $hand } ✓
recap-bluff = { $name } tinha { $dice }, cantou { $hand } 🎭
recap-challenge = { $name } pagou pra ver.
recap-seed = A semente por trás de cada dado: { $seed }
record = O registro completo da partida, com tudo o que é preciso para conferir os dados.
record-sent = O registro está no privado.

## Achievements: each one's name, and how it is earned

achievement-crowned = Taça na mão
earned-crowned = vença uma partida
achievement-fireproof = À prova de fogo
earned-fireproof = vença sem queimaduras, passando por três revelações
achievement-phoenix = Fênix
earned-phoenix = vença depois de ficar por um fio quando ninguém mais tinha queimadura
achievement-honest-face = Cara de anjo
earned-honest-face = vença cantando cinco jogadas ou mais, todas verdadeiras
achievement-born-liar = Pinóquio
earned-born-liar = vença cantando três jogadas ou mais, todas blefe
achievement-last-of-many = Resta um
earned-last-of-many = vença numa mesa de seis ou mais
achievement-giant-killer = Mata-gigantes
earned-giant-killer = vença o bot mais forte
achievement-thin-air = Pastel de vento
earned-thin-air = emplaque um full house ou mais com no máximo um par
achievement-sandbagger = Come-quieto
earned-sandbagger = convença tendo mais do que cantou
achievement-hot-potato = Batata quente
earned-hot-potato = pegue um blefe e passe adiante sem rolar, e sem que duvidem
achievement-alchemist = Alquimista
earned-alchemist = transforme um blefe em quadra ou mais de verdade
achievement-clean-slate = Do zero
earned-clean-slate = pegue a caixa, role os cinco e cante sequência ou mais de verdade
achievement-read-them-and-weep = Veja e chore
earned-read-them-and-weep = cante uma quina e mostre
achievement-too-modest = Modéstia demais
earned-too-modest = leve uma queimadura por ter mais do que cantou
achievement-lie-detector = Detector de mentiras
earned-lie-detector = duvide três vezes ou mais numa partida, sempre com razão
achievement-house-of-cards = Castelo de cartas
earned-house-of-cards = pegue o último de três blefes seguidos
achievement-hat-trick = Pede música
earned-hat-trick = vença três partidas seguidas
achievement-sweet-revenge = Doce vingança
earned-sweet-revenge = elimine sua pedra no sapato
achievement-regular = De casa
earned-regular = jogue 25 partidas
achievement-mind-reader = Telepata
earned-mind-reader = acertar cinco palpites seguidos em uma partida
achievement-not-fooled = Não nasci ontem
earned-not-fooled = duvidar de três blefes que passaram em uma partida
achievement-armchair-expert = Técnico de sofá
earned-armchair-expert = acertar 100 palpites

## The live table: the ways in, and why a page gets nothing

button-live = 🎲 Mesa ao vivo
live-way-in = O jogo inteiro em uma tela: toque abaixo.
live-let-me-write = Permita que eu escreva para você, ou abra o bot e toque em Iniciar lá, para ocupar seu lugar.
live-launch = Não sei quem você é. Feche esta página e abra-a de novo pelo Telegram.
live-stranger = Não há aqui nenhuma mesa que você possa ver.
live-tap-first = Toque primeiro em qualquer botão meu sob o jogo no grupo, para eu saber que você está lá. Depois tente de novo.
live-too-many-pages = Você tem mesas ao vivo demais abertas. Feche uma.
live-busy = A mesa ao vivo não está disponível agora. O jogo continua no chat.

## Reads, and a month's champion

button-believe = 👍 Eu acredito
button-doubt = 👎 Acho que não
reads-open = 👀 <i>Os demais: palpitem com 👍 ou 👎.</i>
read-believed = 👍 Seu palpite: é verdade. Não é uma jogada, e você pode mudá-lo até a resposta.
read-doubted = 👎 Seu palpite: é blefe. Não é uma jogada, e você pode mudá-lo até a resposta.
refused-reads-closed = Tarde demais: isso já foi resolvido.
refused-yours-to-answer = É a sua vez! 👍 e 👎 são para os outros. Responda na linha de cima: “É blefe!” ou a caixa.
refused-held-the-box = Você teve a caixa nesta rodada e sabe demais. Pode palpitar de novo na próxima.
refused-no-reads = Os palpites estão desligados neste grupo.
reads-right = 👀 Acertos: { $part } de { $whole }
read-along = 👀 Acompanhe: palpite com 👍 ou 👎 no grupo. No fim, quem mais acertar é anunciado.
award-reader = 👀 <b>Melhor faro:</b> { $names }, { $part } de { $whole }
award-fooled = 🙈 <b>Quem mais enganou:</b> { $name } anunciou { $hand } com { $dice }. Erros: { $part } de { $whole }.
month-champion = 👑 <b>A coroa do mês passado:</b> { $names }
stats-reads = 👀 Palpites certos: { $part } de { $whole } ({ $percent }%)
top-last-month = <b>Mês passado</b>
top-readers = 👀 <b>Melhor faro</b>
top-reader = { $place } { $name }: acertou { $part } de { $whole }
setting-reads-on = Palpites: sim
setting-reads-off = Palpites: não

## The coach

button-review = Análise
in-100 = { $number } em 100
in-100-at-most = no máximo { $number } em 100
in-100-at-least = pelo menos { $number } em 100
hint-chances = Contra um rival perfeito, duvidar ganha { $bluff }, e pegar a caixa, { $take }.
review-sent = Sua análise está no privado.
review = <b>Sua análise</b>
review-mistakes = Erros: { $part } de { $whole } decisões.
review-costliest = Estes custaram mais:
review-clean = ✨ Belo jogo: nenhum erro! Decisões avaliadas: { $whole }.
review-none = Não há nada aqui que eu possa avaliar. Avalio as decisões que você toma no um contra um.
review-unsolved = Não posso avaliar esta partida. Só avalio as de jogadas subindo e sem faces.
review-ungraded = Respostas sem avaliação, porque um rival perfeito nunca cantaria aquilo: { $number }.
review-duels = Só contam as suas rodadas de um contra um.
review-note = <i>Cada número é a chance de ganhar a rodada de um rival perfeito, só pelo que você podia saber.</i>
review-opening = Você abria, com { $dice }.
review-holding = Você precisava superar { $hand }, com { $dice }.
review-opened = { $name } abriu cantando { $hand }.
review-passed = Você passou { $dice }. { $name } guardou { $kept } e cantou { $hand }.
review-did-challenge = Você duvidou, o que ganha { $chance }.
review-did-take = Você pegou a caixa, o que ganha { $chance }.
review-did-call = Você cantou { $hand }, o que ganha { $chance }.
review-did-keep = Você guardou { $dice }, o que ganha { $chance }.
review-did-roll-all = Você rolou os cinco, o que ganha { $chance }.
review-did-stop = Você deixou uma rolagem sem usar, o que ganha { $chance }.
review-better-challenge = Duvidar ganha { $chance }.
review-better-take = Pegar a caixa ganha { $chance }.
review-better-call = Cantar { $hand } ganha { $chance }.
review-better-lie = Blefar { $hand } ganha { $chance }.
review-better-keep = Guardar { $dice } e rolar o resto ganha { $chance }.
review-better-roll-all = Rolar os cinco ganha { $chance }.
review-better-stop = Guardar os cinco ganha { $chance }.
habit-challenges = Você duvidou: { $part } de { $whole }. O jogo perfeito, no seu lugar: cerca de { $expected }.
habit-challenges-often = 👉 É demais! Quem notar só vai precisar dizer a verdade.
habit-challenges-seldom = 👉 É pouco! Quem notar vai mentir para você à vontade.
habit-bluffs = Você abriu blefando: { $part } de { $whole }. O jogo perfeito, com seus dados: cerca de { $expected }.
habit-bluffs-often = 👉 É demais! Quem notar vai duvidar das suas aberturas.
habit-bluffs-seldom = 👉 É pouco! Com dados fracos, um blefe ousado rende mais que a verdade.
progress-scores = <b>Suas partidas com cada bot</b>
progress-score = { $name }: você durou mais em { $outlasted }, saiu antes em { $behind }
progress-capped = <i>Só contam suas últimas partidas: { $number }.</i>
progress = <b>Suas últimas partidas, um contra um</b>
progress-cost = Contra { $name }, cada decisão sua custa em média { $chance }.
progress-shrinking = 📉 Seus erros estão diminuindo: antes eram { $chance }.
progress-growing = 📈 Seus erros estão aumentando: antes eram { $chance }.
progress-steady = É quase o mesmo que antes.
stats-to-earn = <b>Ainda por conquistar: { $number }</b>
setting-opening-rolls = Rolagem inicial: { $count }
rolls-three = até três vezes
rolls-one = uma vez
in-force-one-roll = Quem abre rola só uma vez.

## A game night

button-night-how = Como funciona
button-later = Mais tarde…
button-no-time = Sem hora marcada
button-call-off = Cancelar a noite
button-here = Estou aqui
button-next-week = Semana que vem, mesma hora
button-split = Dividir em mesas
night-title = 🌙 <b>Noite de jogo</b>
night-opened = 🌙 <b>{ $name } organiza uma noite de jogo</b>
night-needs-people = Na lista: { $people }. São precisos quatro: toque em “{ button-join }”.
night-plan-final = { $people } na lista: uma mesa, direto para a final.
night-plan-heats = { $people } na lista: { $tables } mesas, e depois a final aqui.
night-plan-stages = { $people } na lista: { $tables } mesas, mais eliminatórias, e depois a final aqui.
night-plan-long = { $people } na lista: três eliminatórias para cada, e depois a final.
night-length = Cerca de { $time }.
night-time = 🕒 Começa: { $time }. Dez minutos antes, pergunto quem está aqui.
night-asking = 🕒 Começa: { $time }. Só joga quem tem ✓: toque em “{ button-join }” se estiver aqui.
night-starts-in = Começa em { $time }.
night-how = São sorteadas eliminatórias de até cinco, no seu chat privado comigo, até 2 queimaduras. Quem vence avança, e os últimos cinco ou menos jogam a final no grupo.
night-unseat-how = Mande esse comando em resposta a alguém que se inscreveu na noite.
night-queued = Não dou conta de mais partidas, então esta noite espera a vez. Ela começa sozinha, e eu chamo você.
night-started = 🌙 <b>A noite de jogo começou.</b>
night-closed = Esta noite de jogo foi cancelada.
night-too-few = Faltou gente para uma partida, então a noite de jogo foi cancelada.
night-missed = Não consegui começar a noite de jogo a tempo, então ela foi cancelada. Desculpe!
night-heats = 🌙 <b>Eliminatórias</b>
night-stage = 🌙 <b>Eliminatórias, fase { $stage }</b>
night-final = 🌙 <b>A final</b>
heat-title = Eliminatória { $number }
final-title = Final
night-heats-private = <i>As eliminatórias são no privado. Quem vence, avança.</i>
night-goes-through = ✅ { $name } avança
night-through-left = ✖ { $name } venceu e saiu
night-nobody-through = ✖ Ninguém avança
night-winner = 🏆 <b>{ $name } vence a noite!</b>
night-no-winner = A noite acabou, e ninguém venceu.
night-ended = A noite foi encerrada mais cedo, e ninguém venceu.
night-place = Sua posição: { $place } de { $all }.
night-signed-up = Você está na noite de jogo. Eu chamo você no privado.
night-reminder = A noite de jogo começa: { $time }. Você está aí? Só joga quem confirmar.
night-absent = A noite de jogo começou sem você. Dá para assistir no grupo.
night-at-heat = Sua eliminatória é aqui mesmo: { $names }. Quem vencer, avança.
night-at-final = <b>Você está na final!</b> Ela é no grupo, e seus dados chegam aqui: { $names }.
night-at-private-final = <b>Você está na final!</b> A mesa do grupo está ocupada, então ela é aqui: { $names }.
night-through = ✅ <b>Você avançou!</b> Eu chamo quando estas mesas terminarem:
night-out = Você está fora da noite. O placar e a final estão no grupo; eu conto quem vencer.
night-confirm-call-off = Cancelar esta noite de jogo? Vou avisar quem se inscreveu.
night-confirm-leave = Sair desta noite de jogo?
night-left = Você não está mais nesta noite de jogo.

## The live table's page

page-tagline = Cinco dados, uma caixa fechada e cara de paisagem.
page-tables = Suas mesas
page-take-seats = Tomem seus lugares
page-seated = Jogadores: { $count }
page-watching = Assistindo: { $count }
page-round = Rodada { $count }
page-your-move = Sua vez
page-kept = guardou { $count }
page-passed = Os dados que você passou
page-opening = Abrindo a caixa…
page-night = Noite de jogo
page-playing = Em jogo
page-offline = Sem conexão. Tentando de novo…
page-unsent = Talvez não tenha chegado. Se nada mudar, toque de novo.
page-retry = Tentar de novo
page-close = Fechar
page-strikes = Queimaduras: { $count }
page-out = Fora
page-paused = Em pausa
page-awaited = Ainda não chegou
page-through = Avança
page-emotes = Reações

## A lobby's options

button-options = Opções
lobby-asked-again = { $names }: o relógio ficou mais curto. Quem puder jogar agora, toque em “{ button-join }” de novo.
clock-shortened = O relógio foi encurtado. Se puder jogar agora, toque em “{ button-join }” de novo no grupo.

## A long night, and a season

long-heats = 🌙 <b>Classificatórias: { $stage } de { $stages }</b>
long-how = <i>São jogadas no privado, por pontos. A melhor metade, até cinco, joga a final.</i>
long-points = <b>Pontos</b>
long-brackets = <i>Entre parênteses: os pontos das classificatórias.</i>
long-at-heat = Sua partida é aqui mesmo: { $names }. É a { $stage } de { $stages }: quanto mais você durar, mais pontos.
long-waiting = Você continua na noite. Eu chamo quando todas as mesas terminarem.
long-your-points = Seus pontos até agora: { $points }.
long-asleep = Ainda está aí? Esta partida não te dá pontos. Avise em um minuto, ou fica de fora da próxima.
long-out = A final segue sem você. Acompanhe no grupo; eu conto quem vencer.
season-counted = ⭐ Conta para a temporada: /top
season-champion = 👑 <b>A coroa da temporada passada: { $names }</b> (⭐ { $points }). Começou uma nova!
top-season = <b>Temporada</b>

## A group's own powers

command-group-bar = Barrar alguém dos jogos do grupo (admins)
command-group-unbar = Deixar alguém jogar de novo (admins)
bar-whom = Quem devo barrar dos jogos do grupo? Para outra pessoa, envie /bar em resposta a uma mensagem dela.
bar-nobody = Para barrar alguém dos jogos do grupo, envie /bar em resposta a uma mensagem da pessoa.
unbar-whom = Estas pessoas estão barradas. Quem pode voltar a jogar?
unbar-nobody = Ninguém está barrado aqui.
bar-stranger = Alguém
barred = { $name } não pode mais abrir jogos, entrar neles nem dar palpites neste grupo. Um jogo em andamento continua. /unbar desfaz isso.
unbarred = { $name } pode jogar aqui de novo.
setting-erase = Apagar o histórico…
confirm-erase = <b>Apagar o histórico do grupo?</b> Os jogos terminados, palpites, conquistas, noites e temporadas somem, inclusive das /stats de cada um. As configurações ficam, e eu conto ao grupo quem apagou. Não dá para desfazer.
button-erase = Sim, apagar
records-erased = { $name } apagou o histórico do grupo. Todos começam do zero.
refused-barred = Os admins deste grupo barraram você dos jogos.
refused-bar-admin = Não dá para barrar um admin.
refused-bars-full = Um grupo pode barrar no máximo 100 pessoas. Libere alguém primeiro.
refused-not-barred = Essa pessoa não está barrada.
refused-in-play = Há um jogo ou uma noite de jogo em andamento. Apague o histórico quando acabar.

## A standing night, and the group’s time zone

command-group-timezone = O fuso horário do grupo
button-every-week = Toda semana
button-not-this-week = Esta semana não
button-change = Alterar…
button-night-long = Noite longa: sim
button-night-short = Noite longa: não
button-skip-night = Pular esta noite
button-end-series = Encerrar a série
button-take-over = Assumir
button-night-done = Pronto
button-show-night = Mostrar
words-unused = Esse comando não leva palavras depois dele, então não as usei.
zone-ask = 🌍 Em que fuso horário está este grupo? Responda a isto com uma cidade grande próxima, ou envie { $command }
zone-is = 🕒 O fuso horário deste grupo é { $name }. Lá agora é { $weekday }, { $time }.
night-local-time = Dia { $date }, { $weekday }, { $time } ({ $zone })
night-ahead = Há uma noite de jogo marcada:
night-moved = A noite de jogo tem novo horário:
night-untimed = A noite de jogo não tem mais hora marcada: começa quando o anfitrião iniciar. Seu lugar continua seu.
night-are-you-here = Você está aí? Só joga quem confirmar.
night-asking-untimed = Só joga quem tem ✓: toque em “{ button-join }” se estiver aqui.
night-one-table = Vieram poucos para eliminatórias, então quem está aqui joga uma partida normal.
standing-title = 🌙 <b>Noite de jogo semanal: { $weekday }, { $time } ({ $zone })</b>
standing-next = A próxima: { $time }. Entre uma vez e fique em todas as semanas.
standing-ahead = A próxima noite de jogo semanal:
standing-regular = Você é da turma fixa: eu aviso três horas antes de cada noite. A próxima:
standing-reminder = Sua noite de jogo semanal começa: { $time }. Dez minutos antes, pergunto se você está aí.
standing-away = Esta semana não, então. Você segue na turma fixa. Se puder vir, toque em “{ button-join }” no grupo.
standing-lapsed = Você faltou a três noites seguidas, então vou parar de avisar. Para voltar, toque em “{ button-join }” no grupo.
standing-changes = <b>A noite semanal.</b> Os passos mudam só a próxima:
standing-yours = A noite semanal agora é sua.
standing-confirm-end = Pular só esta noite ou encerrar de vez a série semanal? Todos os inscritos serão avisados.
standing-skipped = A noite de jogo desta semana foi pulada. Ela volta na semana seguinte.
standing-ended = A noite de jogo semanal acabou: esta foi cancelada e não haverá outras.
standing-deserted = Por três noites seguidas faltou gente para jogar, então a noite de jogo semanal acabou.
refused-standing-taken = Já há uma noite semanal aqui. Quem a organiza ou um admin pode alterá-la.
refused-past-next-week = Isso chegaria à noite da semana seguinte. É melhor pular esta.
refused-time-unreadable = Não consegui ler isso como dia e hora. Tente “sexta 20:00”, “amanhã 20h” ou “8 jan 19:30”.
refused-time-no-hour = Não encontrei a hora. Acrescente uma, como em “sexta 20:00”.
refused-time-which-half = De manhã ou à noite? Use o formato de 24 horas, como 08:00 ou 20:00.
refused-time-which-day = Isso pode ser mais de um dia. Diga a data, como em “8 jan 20:00”.
refused-time-no-such = Essa data ou essa hora não existe.
refused-time-past = Esse horário já passou. Diga um dia que ainda vai chegar.
refused-time-clocks-change = Nessa noite os relógios mudam, e esse horário é pulado ou repetido. Escolha outro.
refused-zone-unknown = Não conheço esse fuso horário. Tente seu país, a capital ou a maior cidade, como Lisboa ou São Paulo.
refused-zone-several = Aí há mais de um fuso horário. Diga uma cidade grande do seu.

## What people type for a time

typed-today = hoje, esta noite
typed-tomorrow = amanhã
typed-day-after = depois de amanhã
typed-next = próxima, próximo, que vem
typed-every = toda, todo, todas as, todos os
typed-at = às
typed-hours = h, hs, hrs, horas
typed-morning = da manhã, de manhã
typed-afternoon = da tarde, à tarde
typed-evening = da noite, à noite, de noite, esta noite
typed-filler = na, no, de, dia, nesta, neste, esta, este
typed-weekdays = segunda, segunda feira; terça, terça feira; quarta, quarta feira; quinta, quinta feira; sexta, sexta feira; sábados; domingos

## Statistics

stats = <b>{ $name } neste grupo</b>
stats-everywhere = <b>{ $name }, em todas as mesas</b>
stats-none = Nenhuma partida terminada ainda.
stats-rating = Pontuação: { $points }
stats-games = Partidas: { $games } · Títulos: { $titles }
stats-streak = Vitórias seguidas: { $streak } · Recorde: { $best }
stats-bluffs = Jogadas que eram blefe: { $part } de { $whole } ({ $percent }%)
stats-through = Blefes que colaram: { $part } de { $whole } ({ $percent }%)
stats-challenges = Duvidou com razão: { $part } de { $whole } ({ $percent }%)
stats-nemesis =
    { $count ->
        [one] Pedra no sapato: { $name }, que já causou { $count } queimadura
       *[other] Pedra no sapato: { $name }, que já causou { $count } queimaduras
    }
stats-computers = <b>Com bots</b>
stats-achievements = <b>Conquistas: { $count } de { $all }</b>
top-all-time = <b>Geral</b>
top-month = <b>Este mês</b>
top-computers = <b>Com bots</b>
top-nights = <b>Noites vencidas</b>
top-line = { $place } { $name }: { $points } · venceu { $titles } de { $games }
top-provisional = { $mark } Provisório: menos de { $games } partidas
top-none = O ranking ainda está vazio. Terminem uma partida!

## Settings

settings = <b>Regras da casa e ajustes</b>
settings-note = <i>Admins mudam com um toque. Regras novas valem a partir da próxima mesa. A Faxina apaga as jogadas de uma rodada quando a revelação já as lista.</i>
settings-topics =
    { $count ->
        [one] Dá para abrir mesas em { $count } tópico.
       *[other] Dá para abrir mesas em { $count } tópicos.
    }
settings-private = Em que idioma a gente conversa aqui? Os grupos têm um ajuste próprio.
setting-rising-on = Jogadas: subindo
setting-rising-off = Jogadas: livres
setting-exact-on = Verdade: exata
setting-exact-off = Verdade: ou mais
setting-faces-on = Detalhe: com faces
setting-faces-off = Detalhe: sem faces
setting-strikes = Queimaduras: { $count }
setting-turn-seconds = Relógio: { $clock }
setting-admins-open-on = Mesas: admins
setting-admins-open-off = Mesas: todos
setting-most-seats = Lugares: { $count }
setting-computers-on = Bots: sim
setting-computers-off = Bots: não
setting-pictures-on = Imagens: sim
setting-pictures-off = Imagens: não
setting-tidy-on = Faxina: sim
setting-tidy-off = Faxina: não
setting-late-seats-on = Entrar depois: sim
setting-late-seats-off = Entrar depois: não
setting-language = Idioma: { $language }
setting-follow-app = Igual ao meu app
setting-topic-only = Jogar só neste tópico
setting-topic-all = Liberar todos
setting-topic-allow = Liberar este tópico
setting-topic-bar = Vetar este tópico

## Other replies

unseat-whom = Quem deve deixar a mesa?
confirm-end = Um admin anônimo pede para encerrar a partida. Se você ainda está nela, a derrota fica com você, então confirme.
quit-which = De qual mesa você quer sair? Se a partida já começou, não tem volta.
quit-sure = Sair da partida de <b>{ $title }</b>? Se já começou, não tem volta.
stayed = Você continua na mesa.
watching = Eu aviso no privado quando a próxima mesa abrir aqui.
watching-unreachable = Abra o bot e inicie a conversa, e eu aviso no privado quando a próxima mesa abrir aqui.
next-game = Acabou de abrir uma mesa. Puxe uma cadeira!
forget = <b>Esquecer você?</b> Vou apagar seu nome, estatísticas, conquistas e partidas contra bots, e você sai de qualquer mesa em que estiver. Nas partidas dos outros, você vira “{ forgotten }”. Não dá para desfazer.
forget-done = Seu nome e seu histórico foram apagados. Se me escrever ou jogar de novo, você começa do zero.
forget-kept = Nada foi apagado.
refused-banned = Quem administra este bot baniu você. /mydata e /forgetme continuam funcionando.
table-cleared = A mesa foi desfeita.
no-games = Você não está em nenhuma mesa.
private-chatter = Só entendo botões e comandos. Mande /dice para ver suas partidas, ou /help.
departure = Este bot é privado, então estou saindo. Para eu ficar, quem cuida dele pode adicionar { $id } a ALLOWED_CHATS.
banned-group = Quem administra este bot baniu este grupo, por isso estou saindo.
mydata = Isto é tudo o que tenho guardado sobre você, menos os dados ocultos das partidas em andamento. /forgetme apaga isso.

## Refusals: each is a toast, or the reply to a command

refused-slow-down = Calma, mais devagar!
asked-again = Você pediu isso há pouco. Envio uma cópia nova em até um minuto.
tap-again = Foi um toque duplo. Toque de novo se era isso mesmo.
fault = Algo deu errado do meu lado, e nada mudou. Tente de novo.
refused-game-over = Essa partida já acabou.
refused-not-seated = Você não tem lugar nesta mesa.
refused-already-out = Você está fora desta partida.
refused-not-your-move = Não é a sua vez.
refused-out-of-date = Esse botão não vale mais.
refused-box-taken = Você já pegou a caixa: seus dados estão no privado.
refused-box-not-taken = Antes escolha “{ button-bluff }” ou “{ button-take }”.
refused-top-call = Nada ganha dessa jogada. Só resta dizer “{ button-bluff }”
refused-no-roll-left = Você não pode mais rolar. Cante sua jogada.
refused-all-kept = Os cinco dados estão guardados. Solte um ou cante sua jogada.
refused-illegal-call = Sua jogada deve superar a anterior.
refused-still-playing = Enquanto estiver no jogo, você só pode tirar quem perdeu a vez ou saiu do grupo.
refused-unreadable = Não consigo ler esta mesa. Quem joga nela ou um admin pode desfazê-la com o comando endgame.
refused-no-hint = Só há dicas em partidas apenas contra bots.
refused-nobody-to-unseat = Essa pessoa não está jogando nesta mesa.
refused-table-live = Já tem uma mesa aberta aqui.
refused-as-channel = Não sei quem é você quando escreve como canal ou anonimamente. Use os botões: toque em “{ button-join }” para sentar com seu nome.
refused-no-table = Ainda não tem mesa aqui.
refused-lobby-closed = Essa mesa está fechada.
refused-game-begun = A partida já começou. Entre na próxima!
refused-too-late = A partida já começou e é tarde para entrar. Entre na próxima!
refused-no-late-seats = A partida já começou e não aceita mais ninguém. Entre na próxima!
refused-pause-used = Você já usou sua única pausa desta partida.
refused-pause-needless = Não precisa: a pausa é para partidas em andamento com relógio de menos de uma hora.
refused-not-paused = Você não está em pausa.
refused-already-seated = Você já tem lugar.
refused-table-full = A mesa está cheia.
refused-too-few = Precisa de pelo menos duas pessoas.
refused-too-many-tables = Você já está no máximo de mesas. Saia de uma primeiro.
refused-night-running = Há uma noite de jogo rolando aqui. Entre na próxima partida!
refused-night-ahead = Já há uma noite de jogo marcada. O comando gamenight mostra qual.
refused-night-begun = A noite de jogo já começou.
refused-night-closed = Essa noite de jogo acabou.
refused-night-too-few = Uma noite de jogo precisa de pelo menos quatro pessoas.
refused-night-time = Uma noite de jogo pode ser marcada de cinco minutos a 60 dias antes.
refused-night-has-time = Esta noite de jogo começa sozinha, na hora marcada.
refused-not-in-night = Você não está nesta noite de jogo.
refused-not-host = Só o anfitrião ou um admin pode fazer isso.
refused-not-host-yet = O anfitrião ou um admin começa a partida. Depois de dois minutos, qualquer pessoa da mesa pode.
refused-not-admin = Só admins podem fazer isso.
refused-unchecked = O Telegram não respondeu quando perguntei sobre este grupo. Tente de novo.
refused-groups-only = Isso funciona em grupo. Me adicione a um e tente lá.
refused-private-only = Isso funciona no nosso privado.
refused-admins-open = Neste grupo, só admins abrem mesas.
refused-may-not-write = Aqui só joga quem pode escrever neste grupo.
refused-unseated = Você foi tirado desta mesa. Entre na próxima!
refused-wrong-topic = Não dá para abrir mesas neste tópico.
refused-no-computers = Este grupo joga sem bots.
refused-solo-live = Você já tem uma partida aqui. Mande /dice para ver ou /leave para desistir.
