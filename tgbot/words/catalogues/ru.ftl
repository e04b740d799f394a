### Russian. Model-translated from en.ftl, whose comments say where each entry is shown.
### A call is «заявка», a strike «ожог», the box «шкатулка». Players are «вы», and are spoken of in
### the present tense, which has no gender. Names and hands stay in the nominative.

language-name = Русский
direction = ltr

## Hands

rank-five-of-a-kind = Покер
rank-four-of-a-kind = Каре
rank-full-house = Фулл-хаус
rank-high-straight = Старший стрит
rank-low-straight = Младший стрит
rank-three-of-a-kind = Тройка
rank-two-pair = Две пары
rank-one-pair = Пара
rank-runt = Пусто

## Times, names and titles

seconds = { $count } с
minutes = { $count } мин
hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
        [many] { $count } часов
       *[other] { $count } часа
    }
days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дня
    }
nameless = Без имени
forgotten = Бывший игрок
nameless-group = Ваша группа
solo-title = Bluff & Burn
friends-title = Стол: { $name }

## Buttons

button-new = Открыть стол
button-join = Играть
button-leave = Выйти
button-how = Правила
button-rising = Заявки: выше
button-free = Заявки: любые
button-add = Добавить бота
button-remove = Убрать: { $name }
button-quick-on = Быстрая игра: да
button-quick-off = Быстрая игра: нет
button-start = Начать
button-open-bot = Открыть бота
button-open-box = Открыть шкатулку
button-bluff = Не верю!
button-take = Взять шкатулку
button-mine = Мои кости
button-roll =
    { $count ->
        [one] Бросить { $count } кость
        [few] Бросить { $count } кости
        [many] Бросить { $count } костей
       *[other] Бросить { $count } кости
    }
button-make-call = Заявить
button-back = Назад
button-hands = Комбинации
button-hint = Подсказка
button-group = В группу
button-rematch = Реванш
button-opponents = Другие соперники
button-all-three = Все трое
button-solo = Играть с ботом
button-friends = Играть в группе
button-challenge = Вызвать друга
button-send = Отправить другу
button-unseat = Убрать: { $name }
button-end = Завершить игру
button-record = Полная запись
button-forget = Да, забыть меня
button-keep-me = Отмена
button-stay = Остаться
button-watch = Позвать на следующую игру
button-pause = ⏸ Пауза на { $clock }
button-resume = Я снова здесь

## Welcome, help and rules

welcome-group =
    <b>Bluff & Burn</b>: пять покерных костей идут по кругу в закрытой шкатулке.
    Загляните, бросьте и заявите комбинацию — честно или нет. Следующий игрок верит или говорит «{ button-bluff }»
    Кто ошибся, получает ожог. Последний уцелевший — чемпион.
welcome-private =
    <b>Bluff & Burn</b>: пять покерных костей идут по кругу в закрытой шкатулке.
    Загляните, бросьте и заявите комбинацию — честно или нет. Следующий игрок верит или говорит «{ button-bluff }»
    Научитесь здесь за две минуты, вызовите друга или позовите меня в группу. Свои кости вы всегда увидите тут.
help = <b>Bluff & Burn</b> — игра в блеф на покерных костях. Заявки слышат все, а ваши кости я присылаю в личный чат.
rules =
    Первый игрок бросает пять костей { $rolls }, заявляет комбинацию, честно или нет, и передаёт шкатулку. Ваш выбор:
    • <b>{ button-bluff }</b> — не глядя. Кости открывают; кто ошибся, получает ожог и начинает заново.
    • <b>{ button-take }</b>: посмотреть, оставить любые кости, раз перебросить остальные, заявить и передать.
    Побеждает последний уцелевший.
rules-rising = Повышение заявок — наше дополнение к настольной игре; ведущий может его отключить.
in-force-rising-exact = Каждая заявка должна быть выше прошлой и точно совпадать с костями.
in-force-rising-at-least = Каждая заявка должна быть выше прошлой и верна, если на костях не меньше.
in-force-free-exact = Заявлять можно что угодно, но заявка должна точно совпадать с костями.
in-force-free-at-least = Заявлять можно что угодно; заявка верна, если на костях не меньше.
in-force-faces = В заявке называют и достоинства.
pace =
    { $strikes ->
        [one] { $strikes } ожог — и вы вне игры. На ход: { $clock }.
        [few] { $strikes } ожога — и вы вне игры. На ход: { $clock }.
        [many] { $strikes } ожогов — и вы вне игры. На ход: { $clock }.
       *[other] { $strikes } ожога — и вы вне игры. На ход: { $clock }.
    }
pace-no-clock =
    { $strikes ->
        [one] { $strikes } ожог — и вы вне игры.
        [few] { $strikes } ожога — и вы вне игры.
        [many] { $strikes } ожогов — и вы вне игры.
       *[other] { $strikes } ожога — и вы вне игры.
    }
how-rising = Бросьте кости тайком и заявите комбинацию, честно или нет. Сосед не верит или бросает раз и заявляет выше.
how-free = Бросьте кости тайком и заявите комбинацию, честно или нет. Сосед не верит или бросает раз и заявляет что угодно.
how-exact = Правда — только точное совпадение.
how-at-least = Кости не хуже заявки — правда.
how-strikes = Кто ошибся, тому ожог. Ожогов до вылета: { $strikes }.
description = Пять покерных костей идут по кругу в закрытой шкатулке. Загляните, бросьте и заявите комбинацию, честно или нет: следующий игрок верит или не верит. Три ожога — и вы сгорели. Играйте здесь с ботом или добавьте меня в группу: за столом от 2 до 20 друзей.
short-description = Блеф на покерных костях для компании. Три ожога — и вы сгорели.

## The command menus

command-group-newgame = Открыть стол
command-group-gamenight = Игровой вечер: сейчас или ко времени, например пятница 20:00
command-group-join = Сесть за стол
command-group-leave = Выйти из-за стола
command-group-startgame = Начать игру
command-group-table = Показать стол ещё раз
command-group-pause = Остановить свои часы на пять минут
command-group-endgame = Завершить игру (ведущий или админ)
command-group-unseat = Убрать игрока (ведущий или админ)
command-group-stats = Ваши результаты в этой группе
command-group-top = Рейтинг группы
command-group-nextgame = Позвать меня на следующую игру
command-group-rules = Правила и комбинации
command-group-help = Что я умею
command-group-settings = Правила стола и язык (админы)
command-private-start = Начать или вернуться к игре
command-private-newgame = Играть с ботом
command-private-invite = Играть с другом по ссылке
command-private-dice = Ваши игры и кости
command-private-pause = Остановить свои часы на пять минут
command-private-leave = Выйти из игры
command-private-stats = Ваши результаты
command-private-forgetme = Стереть моё имя и результаты
command-private-mydata = Получить копию моих данных
command-private-rules = Правила и комбинации
command-private-settings = Язык
command-private-help = Что я умею

## The lobby

lobby-opened = <b>{ $name } открывает стол Bluff & Burn</b>
lobby-opened-anonymously = <b>Админ открывает стол Bluff & Burn</b>
lobby-waiting = { $name } (открывает бота…)
lobby-lost = { $name } (нет связи)
lobby-empty = Все места свободны.
lobby-length = Игра займёт около { $minutes } мин.
lobby-length-turns =
    { $turns ->
        [one] Игра займёт примерно { $turns } ход.
        [few] Игра займёт примерно { $turns } хода.
        [many] Игра займёт примерно { $turns } ходов.
       *[other] Игра займёт примерно { $turns } хода.
    }
lobby-invited = Реванш! { $names }, вы с нами?
lobby-needs-players = <i>Нажмите «{ button-join }». Нужны хотя бы двое.</i>
lobby-ready = <i>Когда все соберутся, { $name } нажмёт «{ button-start }».</i>
lobby-started = <b>Игра идёт.</b>
lobby-closed = Этот стол закрыт.
lobby-idle = Игру никто не начал, и стол закрыт.
invitation = { $names }: кости придут в личный чат. Откройте бота и запустите его, чтобы сесть за стол.
seated = Вы за столом. Кости будут приходить сюда, всё остальное — в группе.
seated-late = Та игра началась без вас. Зато к следующей всё готово.
seated-late-young = Игра началась без вас, но ещё можно успеть. Отправьте /join в группе, чтобы подсесть.
called-back = Место освободилось: ваша партия началась!
join-there = Теперь я могу присылать вам кости. Вернитесь в группу и нажмите <b>Играть</b>, чтобы сесть за стол.
invite-send = Отправьте эту ссылку тем, с кем хотите сыграть: { $link }
invite-shared = Вызываю тебя на Bluff & Burn. Поймёшь, когда я вру?
invite-next = <i>Я сообщу, когда кто-нибудь сядет за стол.</i>
invite-arrived = { $name } за столом! Когда все соберутся, нажмите «{ button-start }».
invite-seated = За столом: { $names }
invite-awaited = Ждём: { $names }
invite-rematch = { $name } предлагает реванш. Играете?
invite-shortened = { $name } сокращает время на ход. Если можете играть сейчас, снова нажмите «{ button-join }».
invite-gone = Приглашение истекло, или ссылка неверна. Попросите новое или отправьте своё.
invite-begun = Эта игра уже началась без вас. Может, откроете свой стол?
invite-full = За тем столом нет мест. Может, откроете свой?
invite-unseated = Ведущий забрал ваше место за тем столом.
joined = Вы за столом. Кости придут в личный чат.
left = Вы вышли из-за стола.
started = Да начнётся блеф!
done = Готово.
invite-joined = Место за вами. Я сообщу, когда будет ваш ход.
invite-must-rejoin = Времени на ход стало меньше, и гостям нужно снова нажать «{ button-join }».
invite-clock-changed = Время на ход только что сократили. Взгляните и снова нажмите «{ button-join }».
invite-turned-away = Место отобрано, и вернуться за этот стол нельзя.
invite-one-at-a-time = У вас уже открыт стол. Начните игру или покиньте его, а потом предложите реванш.
start-missing = Ещё ждём: { $names }. Нажмите «{ button-start }» снова, чтобы не ждать.
start-lost = Нет связи: { $names }.
start-anyway = Нажмите «{ button-start }» ещё раз, чтобы всё равно начать.
queued = Сейчас у меня максимум партий, поэтому эта ждёт своей очереди. Она начнётся сама, и я вас позову.
queue-place = Номер при постановке в очередь: { $place }.

## The game, in the group

begun = <b>Игра начинается!</b>
learn-game = Пять костей идут по кругу в закрытой шкатулке. У кого она, тот бросает тайком и заявляет комбинацию, честно или нет. Следующий игрок не верит или берёт шкатулку. Кто ошибся, получает ожог.
diced = Начинает старшая кость: { $throws }
diced-again = Поровну! { $throws }
sealed = Кости запечатаны, после игры их можно проверить.
fingerprint = Хеш ключа: { $hash }
opens = { $name } открывает раунд { $round }.
opens-in-private = { $name } открывает раунд { $round }: ваши кости в личном чате.
opening-call = { $name } заявляет: <b>{ $hand }</b>
call = { $name } заявляет: <b>{ $hand }</b> (оставлено { $kept }, брошено { $rolled })
believe = { $name }, верите?
if-taken = Возьмёте шкатулку — ваша заявка: { $hand } или выше.
if-taken-last = Возьмёте шкатулку — останется одна заявка: { $hand }.
if-taken-free = Возьмёте шкатулку — заявляйте что угодно.
if-taken-top = Выше некуда, остаётся только «{ button-bluff }»
learn-answer = <i>«{ button-bluff }» — и кости откроют: кто ошибся, получит ожог. «{ button-take }» — и спорить уже нельзя, зато можно посмотреть и один раз бросить.</i>
took = { $name } берёт шкатулку.
status = <b>Раунд { $round }</b>
holding = { $name } держит шкатулку.
challenged = { $caller } заявляет: { $hand }. <b>{ $challenger } не верит!</b>
challenged-by-clock = { $caller } заявляет: { $hand }. Время вышло, а значит, <b>{ $challenger } не верит</b>.
verdict-true = <b>Чистая правда.</b>
verdict-bluff = <b>Это был блеф!</b>
verdict-better = <b>Это был блеф!</b> Кости лучше заявки, но совпасть нужно точно.
missed = { $name } не успевает сделать ход.
struck = { $name } получает ожог: { $strikes }
out-struck = { $name } сгорает и выбывает.
out-missed = { $name } пропускает два хода подряд и выбывает.
out-left = { $name } покидает игру.
out-unseated = { $name } лишается места за столом.
out-excused = { $name } не отвечает и выбывает без поражения.
voided = Раунд не в счёт, шкатулка остаётся закрытой.
new-host = Теперь ведущий — { $name }.
late-offer = Только пришли? Отправьте { $command }, чтобы подсесть, пока игра в самом начале.
late-waiting = 🪑 { $names }: вы сядете за стол в следующем раунде, если к тому времени никто не выбудет и не окажется в одном ожоге от этого.
late-unreachable = 🪑 { $names }: кости приходят в личку. Чтобы подсесть, откройте бота и запустите его.
late-missed = { $names }: увы, подсесть в эту игру уже поздно.
came-late = 🪑 { $name } подсаживается за стол: { $strikes }
late-next-round = Вы сядете за стол в следующем раунде, если ещё будет не поздно. Кости придут в личку.
late-seated = Вы в игре! Ожогов у вас столько же, сколько у самого обожжённого. Кости придут сюда, когда будет ваш ход.
paused = ⏸ { $name } берёт паузу, не дольше чем на { $clock }. Играйте: стол ждёт, только если дойдёт очередь.
paused-mover = ⏸ { $name } берёт паузу, не дольше { $clock }. Сейчас ход этого игрока, поэтому стол ждёт.
blocked = { $name }, я не могу вам написать. Разблокируйте меня и отправьте /start в личном чате, чтобы вернуть кости. Время идёт.
out-of-reach = { $name } больше не на связи: бот заблокирован или аккаунт удалён.
out-of-reach-clock = Пока связь не вернётся, на ход даётся не больше { $clock }.
moved-to-private = Я больше не могу писать в группе, поэтому игра продолжится здесь. Она засчитывается как обычно.
check-in-outage = ⏸ Меня какое-то время не было на связи. Простите! Никто от этого ничего не потерял.
check-in-late-start = ⏸ Эта игра долго ждала начала по моей вине. Простите!
check-in = Вы ещё здесь? Часы стоят, пока не отзовутся все игроки. На ответ есть { $clock }; кто не ответит, выбывает без поражения.
champion = 🏆 <b>{ $name } — чемпион Bluff & Burn!</b>
score-leads = { $name } впереди, { $rival } догоняет: { $score }
score-level = { $name } и { $rival } идут вровень: { $score }
ended-unplayed = Игра окончена до первой заявки, чемпиона нет.
ended-walkover = За этим столом больше не с кем играть.
ended-computers = Остались одни боты, игра окончена без чемпиона.
ended-abandoned = Все разошлись, игра окончена без чемпиона.
ended-stopped = Игру завершили, чемпиона нет.
ended-unanswered = На месте меньше двух игроков, поэтому игра закрыта. Она никому не засчитывается.
ended-cut-off = Я больше не могу писать за этим столом, и он закрыт без чемпиона.
ended-idle = Неделю никто не ходил, игра закрыта.
ended-losers =
    { $count ->
        [one] { $names } терпит поражение.
        [few] { $names } терпят поражение.
        [many] { $names } терпят поражение.
       *[other] { $names } терпят поражение.
    }

## A turn, in private

your-move = ваш ход
roll-count = бросок { $roll } из { $rolls }
to-beat = нужно побить: { $hand }
last-call = прошлая заявка: { $hand }
believe-private = Верите?
keep-or-release = Нажимайте на кости, чтобы оставить или отпустить их.
learn-open = <i>Их видите только вы. Перебросьте свободные ради комбинации получше или заявляйте сразу.</i>
learn-roll = <i>У вас один бросок. Стол узнает, сколько костей вы оставили, но не какие.</i>
make-your-call = Ваша заявка? ✓ — правда, остальное — блеф.
every-call-bluffs = Теперь любая заявка — блеф. Держите лицо.
learn-call = <i>Заявки идут от младшей к старшей. За блеф платят, только если следующий игрок его поймает.</i>
you-passed = Вы передали: { $dice }
you-called = Ваша заявка: <b>{ $hand }</b>. Дальше ходит { $name }.
over-to = Дальше ходит { $name }.
you-challenged = Вы сказали: «{ button-bluff }»
turn-over = Этот ход окончен.
nudge = ⏳ В запасе { $clock }! Пропуск хода стоит ожога. Потеряли кнопки? Отправьте /dice.
nudge-last = ⏳ В запасе { $clock }! Пропустите этот ход — и вы выбываете. Потеряли кнопки? Отправьте /dice.
nudge-forced = ⏳ В запасе { $clock }! Потом я скажу за вас: «{ button-bluff }»
waiting-for = Сейчас ходит { $name }.
you-are-out = <b>Вы выбыли из этой игры.</b>
result-to-come = Я сообщу, кто победит.
you-host = Теперь вы ведущий за этим столом.
paused-you = ⏸ Ваши часы остановлены на { $clock }. Ваш ход закончит паузу, а она одна на игру.
not-held = В этом раунде шкатулка у вас не бывала.
as-last-seen = Такими вы видели их в последний раз.
taken = Шкатулка ваша.
called = Заявка сделана.
challenge-made = Не верите? Открываем шкатулку…
pause-left = Ваши часы стоят: осталось { $time }.
resumed = С возвращением!

## Computer players

character-gentle = 🤖 Пип
character-sound = 🤖 Марлоу
character-solved = 🤖 Веспер
opponents = <b>С кем сыграете?</b>
about-gentle = { $name } здесь новичок и верит всем.
about-sound = { $name } знает шансы.
about-solved = { $name } просчитала игру до конца.
talk = { $name }: <i>«{ $line }»</i>
talk-gentle-calls-1 = А это хорошая? Хоть бы хорошая.
talk-gentle-calls-2 = Ой, как славно гремят!
talk-gentle-calls-3 = Ваш ход! Я не тороплю.
talk-gentle-wins-1 = Ой! Это я так? Простите!
talk-gentle-wins-2 = Вот мама обрадуется!
talk-gentle-wins-3 = Новичкам везёт, честное слово.
talk-gentle-loses-1 = Ай. Здорово сыграно!
talk-gentle-loses-2 = Сколько нового я сегодня узнал!
talk-gentle-loses-3 = Тут жарко или мне кажется?
talk-sound-calls-1 = Хотите — верьте, хотите — нет.
talk-sound-calls-2 = Видал я кости и похуже, в городах получше.
talk-sound-calls-3 = Ваш ход, дружище.
talk-sound-wins-1 = Вероятность своё возьмёт.
talk-sound-wins-2 = Ничего личного.
talk-sound-wins-3 = Было чутьё. Потом я его проверил.
talk-sound-loses-1 = Я бы снова сыграл так же.
talk-sound-loses-2 = Бывают ночи, когда у костей свои планы.
talk-sound-loses-3 = Учту.
talk-solved-calls-1 = Подумайте хорошенько, душа моя.
talk-solved-calls-2 = Разве я стала бы вам лгать?
talk-solved-calls-3 = Меня устроит любой ответ.
talk-solved-wins-1 = Как и предполагалось.
talk-solved-wins-2 = Вы прелестно горите.
talk-solved-wins-3 = Выбора у вас, в сущности, не было.
talk-solved-loses-1 = Погрешность округления.
talk-solved-loses-2 = Наслаждайтесь. Я это учла.
talk-solved-loses-3 = Как свежо.
hint-odds = Шанс побить заявку с оставленными костями: { $odds }.
hint-challenge = { $name } не поверила бы.
hint-take = { $name } взяла бы шкатулку.
hint-call = { $name } заявила бы: { $hand }.
hint-keep = { $name } оставила бы { $dice } и перебросила остальные.
hint-roll-all = { $name } перебросила бы все пять.
coach = Наставница

## The recap

recap = <b>Как всё было на самом деле</b>
award-bluff =
    🎭 <b>Самый дерзкий блеф:</b> { $name }
    На костях { $dice }, заявка — { $hand }. И { $believer } верит!
award-challenge =
    🔍 <b>Самый зоркий глаз:</b> { $challenger }
    На костях { $dice }, а { $name } заявляет: { $hand }.
recap-achievement = 🏅 <b>{ $badge }</b> ({ $how }): { $names }
recap-cut = … Ранние раунды — в полной записи.
recap-round = — Раунд { $round } —
recap-true = { $name }: { $dice }, заявка — { $hand } ✓
recap-bluff = { $name }: { $dice }, заявка — { $hand } 🎭
recap-challenge = { $name } не верит.
recap-seed = Ключ, из которого вышли все броски: { $seed }
record = Полная запись игры и всё, что нужно для проверки костей.
record-sent = Запись уже в личном чате.

## Achievements: each one's name, and how it is earned

achievement-crowned = Корона
earned-crowned = выиграть игру
achievement-fireproof = Огнеупор
earned-fireproof = выиграть без ожогов, пройдя три вскрытия
achievement-phoenix = Феникс
earned-phoenix = выиграть, оказавшись в шаге от вылета, когда у других не было ни ожога
achievement-honest-face = Честные глаза
earned-honest-face = выиграть с пятью и более заявками, ни разу не солгав
achievement-born-liar = Барон Мюнхгаузен
earned-born-liar = выиграть с тремя и более заявками, и все — блеф
achievement-last-of-many = Последний герой
earned-last-of-many = выиграть за столом от шести игроков
achievement-giant-killer = Гроза великанов
earned-giant-killer = обыграть сильнейшего бота
achievement-thin-air = Из воздуха
earned-thin-air = выдать пару или меньше за фулл-хаус или выше
achievement-sandbagger = В тихом омуте
earned-sandbagger = заявить меньше, чем есть, и чтобы поверили
achievement-hot-potato = Горячая картошка
earned-hot-potato = принять блеф и сбыть его дальше без броска
achievement-alchemist = Алхимик
earned-alchemist = превратить блеф в честное каре или выше
achievement-clean-slate = С чистого листа
earned-clean-slate = взять шкатулку, перебросить все пять и честно заявить стрит или выше
achievement-read-them-and-weep = Смотрите и плачьте
earned-read-them-and-weep = заявить покер и показать его
achievement-too-modest = Горе от скромности
earned-too-modest = получить ожог за кости лучше заявки
achievement-lie-detector = Детектор лжи
earned-lie-detector = не поверить трижды или больше за игру, и всегда по делу
achievement-house-of-cards = Карточный домик
earned-house-of-cards = поймать последний из трёх блефов подряд
achievement-hat-trick = Хет-трик
earned-hat-trick = выиграть три игры подряд
achievement-sweet-revenge = Сладкая месть
earned-sweet-revenge = выбить заклятого врага
achievement-regular = Завсегдатай
earned-regular = сыграть 25 игр
achievement-mind-reader = Телепат
earned-mind-reader = угадать пять раз подряд за одну игру
achievement-not-fooled = Стреляный воробей
earned-not-fooled = за одну игру усомниться в трёх прошедших блефах
achievement-armchair-expert = Диванный эксперт
earned-armchair-expert = угадать 100 раз

## The live table: the ways in, and why a page gets nothing

button-live = 🎲 Живой стол
live-way-in = Вся игра на одном экране: нажмите ниже.
live-let-me-write = Чтобы занять место, разрешите мне писать вам или откройте бота и нажмите там «Старт».
live-launch = Я не могу понять, кто вы. Закройте эту страницу и откройте её снова из Telegram.
live-stranger = Здесь нет стола, который вам доступен.
live-tap-first = Сначала нажмите в группе любую мою кнопку под игрой, чтобы я знал, что вы там. Затем попробуйте снова.
live-too-many-pages = У вас открыто слишком много живых столов. Закройте один.
live-busy = Живой стол сейчас недоступен. Игра продолжается в чате.

## Reads, and a month's champion

button-believe = 👍 Похоже на правду
button-doubt = 👎 Сомневаюсь
reads-open = 👀 <i>Остальные могут угадать: 👍 или 👎.</i>
read-believed = 👍 Ваша догадка: правда. Это не ход, и её можно изменить, пока нет ответа.
read-doubted = 👎 Ваша догадка: блеф. Это не ход, и её можно изменить, пока нет ответа.
refused-reads-closed = Поздно: догадки больше не принимаются.
refused-yours-to-answer = Ваш ход! 👍 и 👎 — для остальных. Отвечайте в верхнем ряду: «Не верю!» или шкатулка.
refused-held-the-box = В этом раунде шкатулка была у вас, и вы слишком много знаете. Угадывайте в следующем.
refused-no-reads = В этой группе догадки отключены.
reads-right = 👀 Угадали: { $part } из { $whole }
read-along = 👀 Угадывайте вместе со всеми: 👍 или 👎 в группе. Лучшего назовём в конце.
award-reader = 👀 <b>Лучшее чутьё:</b> { $names }, { $part } из { $whole }
award-fooled = 🙈 <b>Главная загадка:</b> { $name }: «{ $hand }» при { $dice }. Ошиблись: { $part } из { $whole }.
month-champion = 👑 <b>Чемпион прошлого месяца:</b> { $names }
stats-reads = 👀 Верные догадки: { $part } из { $whole } ({ $percent }%)
top-last-month = <b>В прошлом месяце</b>
top-readers = 👀 <b>Лучшее чутьё</b>
top-reader = { $place } { $name }: верно { $part } из { $whole }
setting-reads-on = Догадки: да
setting-reads-off = Догадки: нет

## The coach

button-review = Разбор
in-100 = { $number } из 100
in-100-at-most = не больше { $number } из 100
in-100-at-least = не меньше { $number } из 100
hint-chances = Шансы против идеального соперника: не поверить — { $bluff }, взять шкатулку — { $take }.
review-sent = Разбор уже в личном чате.
review = <b>Разбор вашей игры</b>
review-mistakes = Ошибочных решений: { $part } из { $whole }.
review-costliest = Дороже всего обошлись эти:
review-clean = ✨ Отличная игра: ни одной ошибки! Оценено решений: { $whole }.
review-none = Здесь мне нечего оценить. Я оцениваю решения, принятые один на один.
review-unsolved = Эту игру я оценить не могу. Я разбираю только игры, где заявки растут, а достоинства не называют.
review-ungraded = Ответов без оценки, потому что идеальный соперник так бы не заявил: { $number }.
review-duels = Учтены только ваши раунды один на один.
review-note = <i>Каждое число — шанс выиграть раунд у идеального соперника. Учтено только то, что вы могли знать.</i>
review-opening = Вы открывали раунд с { $dice }.
review-holding = Нужно было побить заявку «{ $hand }», имея { $dice }.
review-opened = { $name } открывает раунд заявкой «{ $hand }».
review-passed = Вы передали { $dice }. { $name } оставляет { $kept } и заявляет: { $hand }.
review-did-challenge = Вы не поверили: это даёт { $chance }.
review-did-take = Вы взяли шкатулку: это даёт { $chance }.
review-did-call = Вы заявили «{ $hand }»: это даёт { $chance }.
review-did-keep = Вы оставили { $dice }: это даёт { $chance }.
review-did-roll-all = Вы перебросили все пять: это даёт { $chance }.
review-did-stop = Вы отказались от броска: это даёт { $chance }.
review-better-challenge = Если не поверить — { $chance }.
review-better-take = Если взять шкатулку — { $chance }.
review-better-call = Если заявить «{ $hand }» — { $chance }.
review-better-lie = Если сблефовать и заявить «{ $hand }» — { $chance }.
review-better-keep = Если оставить { $dice } и перебросить остальные — { $chance }.
review-better-roll-all = Если перебросить все пять — { $chance }.
review-better-stop = Если оставить все пять — { $chance }.
habit-challenges = Вы не поверили: { $part } из { $whole }. Идеальная игра на вашем месте: примерно { $expected }.
habit-challenges-often = 👉 Слишком часто! Кто это заметит, будет просто говорить правду.
habit-challenges-seldom = 👉 Слишком редко! Кто это заметит, сможет врать вам сколько угодно.
habit-bluffs = Вы открыли раунд блефом: { $part } из { $whole }. Идеальная игра с вашими костями: примерно { $expected }.
habit-bluffs-often = 👉 Слишком часто! Кто это заметит, перестанет верить вашим первым заявкам.
habit-bluffs-seldom = 👉 Слишком редко! Со слабыми костями смелая заявка выгоднее правды.
progress-scores = <b>Ваши игры с каждым ботом</b>
progress-score = { $name }: вы продержались дольше в { $outlasted }, выбыли раньше в { $behind }
progress-capped = <i>Учтены только последние игры: { $number }.</i>
progress = <b>Ваши последние игры один на один</b>
progress-cost = Когда соперник — { $name }, одно решение в среднем стоит вам { $chance }.
progress-shrinking = 📉 Ошибок всё меньше: раньше было { $chance }.
progress-growing = 📈 Ошибок всё больше: раньше было { $chance }.
progress-steady = Это примерно как раньше.
stats-to-earn = <b>Ещё не получено: { $number }</b>
setting-opening-rolls = Бросков в начале: { $count }
rolls-three = до трёх раз
rolls-one = один раз
in-force-one-roll = Первый игрок бросает один раз.

## A game night

button-night-how = Как это устроено
button-later = Позже…
button-no-time = Без назначенного времени
button-call-off = Отменить вечер
button-here = Я здесь
button-next-week = Через неделю в то же время
button-split = Разбиться на столы
night-title = 🌙 <b>Игровой вечер</b>
night-opened = 🌙 <b>{ $name } устраивает игровой вечер</b>
night-needs-people = Участников: { $people }. Нужно четверо: нажмите «{ button-join }».
night-plan-final = Участников: { $people }. Один стол, сразу финал.
night-plan-heats = Участников: { $people }, столов: { $tables }. Затем финал здесь.
night-plan-stages = Участников: { $people }, столов: { $tables }. Затем ещё один отбор и финал здесь.
night-plan-long = Участников: { $people }. У каждого три отборочные игры, затем финал.
night-length = Около { $time }.
night-time = 🕒 Начало: { $time }. За десять минут я спрошу, кто на месте.
night-asking = 🕒 Начало: { $time }. Играют только отмеченные ✓: нажмите «{ button-join }», если вы здесь.
night-starts-in = До начала: { $time }.
night-how = Жребий делит всех на отборочные столы до пяти человек. Игра идёт в личном чате со мной, до 2 ожогов. Чемпионы проходят дальше, а последние пятеро или меньше играют финал в группе.
night-unseat-how = Отправьте эту команду в ответ тому, кто записался на вечер.
night-queued = У меня сейчас слишком много игр, поэтому вечер ждёт своей очереди. Он начнётся сам, и я вас позову.
night-started = 🌙 <b>Игровой вечер начался.</b>
night-closed = Этот игровой вечер отменён.
night-too-few = Для игры собралось слишком мало людей, поэтому игровой вечер отменён.
night-missed = Мне не удалось начать игровой вечер вовремя, и он отменён. Простите!
night-heats = 🌙 <b>Отбор</b>
night-stage = 🌙 <b>Отбор, этап { $stage }</b>
night-final = 🌙 <b>Финал</b>
heat-title = Стол { $number }
final-title = Финал
night-heats-private = <i>Отбор идёт в личных чатах. Чемпионы проходят дальше.</i>
night-goes-through = ✅ { $name } проходит дальше
night-through-left = ✖ { $name } побеждает, но уходит
night-nobody-through = ✖ Никто не проходит
night-winner = 🏆 <b>{ $name } выигрывает вечер!</b>
night-no-winner = Вечер окончен, победителя нет.
night-ended = Вечер прерван, победителя нет.
night-place = Ваше место: { $place } из { $all }.
night-signed-up = Вы участвуете в игровом вечере. Я позову вас в личном чате.
night-reminder = Игровой вечер начнётся: { $time }. Вы здесь? Играют только те, кто ответит.
night-absent = Игровой вечер начался без вас. Следить за ним можно в группе.
night-at-heat = Ваш отборочный стол — прямо здесь: { $names }. Чемпион проходит дальше.
night-at-final = <b>Вы в финале!</b> Он идёт в группе, а ваши кости приходят сюда: { $names }.
night-at-private-final = <b>Вы в финале!</b> Стол в группе занят, поэтому играем здесь: { $names }.
night-through = ✅ <b>Вы проходите дальше!</b> Я позову вас, когда доиграют эти столы:
night-out = Вы выбываете из вечера. Табло и финал — в группе; я сообщу, кто победит.
night-confirm-call-off = Отменить этот игровой вечер? Я сообщу всем, кто записался.
night-confirm-leave = Покинуть этот игровой вечер?
night-left = Вы больше не участвуете в этом игровом вечере.

## The live table's page

page-tagline = Пять костей, закрытая шкатулка и каменное лицо.
page-tables = Ваши столы
page-take-seats = Занимайте места
page-seated = Игроков: { $count }
page-watching = Зрителей: { $count }
page-round = Раунд { $count }
page-your-move = Ваш ход
page-kept = оставлено { $count }
page-passed = Кости, которые вы передали
page-opening = Открываем шкатулку…
page-night = Игровой вечер
page-playing = Идёт игра
page-offline = Нет связи. Пробуем снова…
page-unsent = Возможно, нажатие не дошло. Если ничего не изменится, нажмите ещё раз.
page-retry = Повторить
page-close = Закрыть
page-strikes = Ожоги: { $count }
page-out = Вне игры
page-paused = На паузе
page-awaited = Ещё не здесь
page-through = Проходит дальше
page-emotes = Реакции

## A lobby's options

button-options = Параметры
lobby-asked-again = { $names }: времени на ход стало меньше. Если можете играть сейчас, снова нажмите «{ button-join }».
clock-shortened = Время на ход сократили. Если можете играть сейчас, снова нажмите «{ button-join }» в группе.

## A long night, and a season

long-heats = 🌙 <b>Отбор: тур { $stage } из { $stages }</b>
long-how = <i>Отбор идёт в личных чатах, на очки. Лучшая половина, но не больше пяти, играет финал.</i>
long-points = <b>Очки</b>
long-brackets = <i>В скобках: очки за отбор.</i>
long-at-heat = Ваш стол играет прямо здесь: { $names }. Это игра { $stage } из { $stages }: чем дольше продержитесь, тем больше очков.
long-waiting = Вы по-прежнему участвуете. Я позову вас, когда доиграют все столы.
long-your-points = Ваши очки на сейчас: { $points }.
long-asleep = Вы ещё здесь? За эту игру очков не будет. Отзовитесь в течение минуты, иначе пропустите следующую.
long-out = Финал пройдёт без вас. Следите за ним в группе, а я сообщу, кто победил.
season-counted = ⭐ Вечер идёт в зачёт сезона: /top
season-champion = 👑 <b>Чемпион прошлого сезона: { $names }</b> (⭐ { $points }). Начался новый сезон!
top-season = <b>Сезон</b>

## A group's own powers

command-group-bar = Отстранить кого-то от игр в группе (админы)
command-group-unbar = Снова допустить к играм (админы)
bar-whom = Кого отстранить от игр в этой группе? Для любого другого отправьте /bar в ответ на его сообщение.
bar-nobody = Чтобы отстранить кого-то от игр, отправьте /bar в ответ на его сообщение.
unbar-whom = Эти люди отстранены. Кого снова допустить?
unbar-nobody = Здесь никто не отстранён.
bar-stranger = Кто-то
barred = { $name } больше не может открывать столы, играть и угадывать в этой группе. Начатая игра продолжается. /unbar снимает запрет.
unbarred = { $name } снова может здесь играть.
setting-erase = Стереть историю…
confirm-erase = <b>Стереть историю этой группы?</b> Исчезнут её сыгранные игры, догадки, достижения, вечера и сезоны, в том числе из личной /stats каждого. Настройки останутся, а группа узнает, кто это сделал. Отменить это нельзя.
button-erase = Да, стереть
records-erased = { $name } стирает историю этой группы. Все начинают с нуля.
refused-barred = Админы этой группы отстранили вас от игр.
refused-bar-admin = Админа отстранить нельзя.
refused-bars-full = Отстранить можно не больше 100 человек. Сначала снимите один из запретов.
refused-not-barred = Этот человек не отстранён.
refused-in-play = Сейчас идёт игра или игровой вечер. Сотрите историю, когда всё закончится.

## A standing night, and the group’s time zone

command-group-timezone = Часовой пояс группы
button-every-week = Каждую неделю
button-not-this-week = Не на этой неделе
button-change = Изменить…
button-night-long = Долгий вечер: да
button-night-short = Долгий вечер: нет
button-skip-night = Пропустить вечер
button-end-series = Завершить серию
button-take-over = Взять на себя
button-night-done = Готово
button-show-night = Показать
words-unused = После этой команды слова не нужны, поэтому я их не учёл.
zone-ask = 🌍 В каком часовом поясе эта группа? Ответьте на это сообщение названием крупного города рядом или отправьте { $command }
zone-is = 🕒 Часовой пояс группы: { $name }. Там сейчас { $weekday }, { $time }.
night-local-time = { $date }, { $weekday }, в { $time } ({ $zone })
night-ahead = Впереди игровой вечер:
night-moved = У игрового вечера новое время:
night-untimed = У игрового вечера больше нет времени: его начнёт ведущий. Ваше место сохраняется.
night-are-you-here = Вы здесь? Играют только те, кто ответит.
night-asking-untimed = Играют только отмеченные ✓: нажмите «{ button-join }», если вы здесь.
night-one-table = Для отборочных игр людей мало, поэтому пришедшие сыграют обычную партию.
standing-title = 🌙 <b>Игровой вечер каждую неделю: { $weekday }, { $time } ({ $zone })</b>
standing-next = Ближайший: { $time }. Запишитесь один раз, и вы в списке каждую неделю.
standing-ahead = Ближайший еженедельный вечер:
standing-regular = Вы в постоянном составе: я напомню за три часа до каждого вечера. Ближайший:
standing-reminder = Еженедельный вечер начнётся: { $time }. За десять минут я спрошу, здесь ли вы.
standing-away = Значит, не на этой неделе. Вы остаётесь в составе. Если всё же сможете, нажмите «{ button-join }» в группе.
standing-lapsed = Вы пропустили три вечера подряд, и я больше не буду напоминать. Чтобы вернуться, нажмите «{ button-join }» в группе.
standing-changes = <b>Еженедельный вечер.</b> Кнопки сдвигают только ближайший:
standing-yours = Теперь еженедельный вечер ведёте вы.
standing-confirm-end = Пропустить только этот вечер или завершить серию совсем? Я сообщу всем записавшимся.
standing-skipped = На этой неделе игрового вечера не будет. Он вернётся через неделю.
standing-ended = Еженедельные вечера завершены: этот отменён, и новых не будет.
standing-deserted = Три вечера подряд играть было некому, поэтому еженедельные вечера завершены.
refused-standing-taken = Здесь уже есть еженедельный вечер. Изменить его может ведущий или админ.
refused-past-next-week = Так он дойдёт до вечера следующей недели. Лучше пропустите этот.
refused-time-unreadable = Не могу разобрать день и время. Попробуйте «пятница 20:00», «завтра в 20» или «8 января 19:30».
refused-time-no-hour = Не вижу времени. Добавьте его, например «пятница 20:00».
refused-time-which-half = Это утро или вечер? Напишите в 24-часовом формате, например 08:00 или 20:00.
refused-time-which-day = Это может быть не один день. Назовите дату, например «8 января 20:00».
refused-time-no-such = Такой даты или такого времени не бывает.
refused-time-past = Это время уже прошло. Назовите день, который ещё впереди.
refused-time-clocks-change = В эту ночь переводят часы, и это время пропускается или повторяется. Выберите другое.
refused-zone-unknown = Не знаю такого часового пояса. Назовите страну, столицу или крупнейший город, например Москва.
refused-zone-several = Там несколько часовых поясов. Назовите крупный город в вашем.

## What people type for a time

typed-today = сегодня
typed-tomorrow = завтра
typed-day-after = послезавтра
typed-next = следующий, следующую, следующее, следующая
typed-every = каждый, каждую, каждое
typed-at = в, во
typed-hours = ч, час, часа, часов
typed-morning = утра, утром
typed-afternoon = пополудни
typed-evening = вечера, вечером, вечер
typed-filler = эту, этот, это, г, года, го
typed-weekdays = пон; втор; среду; четв; пятницу; субботу; воскр

## Statistics

stats = <b>{ $name } в этой группе</b>
stats-everywhere = <b>{ $name } за всеми столами</b>
stats-none = Сыгранных игр пока нет.
stats-rating = Рейтинг: { $points }
stats-games = Игры: { $games } · Победы: { $titles }
stats-streak = Побед подряд: { $streak } · Рекорд: { $best }
stats-bluffs = Блеф в заявках: { $part } из { $whole } ({ $percent }%)
stats-through = Блеф удался: { $part } из { $whole } ({ $percent }%)
stats-challenges = Недоверие оправдалось: { $part } из { $whole } ({ $percent }%)
stats-nemesis =
    { $count ->
        [one] Заклятый враг: { $name }, на счету { $count } ожог
        [few] Заклятый враг: { $name }, на счету { $count } ожога
        [many] Заклятый враг: { $name }, на счету { $count } ожогов
       *[other] Заклятый враг: { $name }, на счету { $count } ожога
    }
stats-computers = <b>С ботами</b>
stats-achievements = <b>Достижения: { $count } из { $all }</b>
top-all-time = <b>За всё время</b>
top-month = <b>В этом месяце</b>
top-computers = <b>С ботами</b>
top-nights = <b>Выиграно вечеров</b>
top-line = { $place } { $name }: { $points } · побед: { $titles } из { $games }
top-provisional = { $mark } Предварительно: меньше { $games } партий
top-none = В рейтинге пока пусто. Доиграйте партию!

## Settings

settings = <b>Правила стола и настройки</b>
settings-note = <i>Меняют админы, одним нажатием. Новые правила действуют со следующего стола. Уборка удаляет заявки раунда, когда их перечислит вскрытие.</i>
settings-topics =
    { $count ->
        [one] Столы можно открывать в { $count } теме.
        [few] Столы можно открывать в { $count } темах.
        [many] Столы можно открывать в { $count } темах.
       *[other] Столы можно открывать в { $count } темах.
    }
settings-private = На каком языке будем говорить здесь? У групп своя настройка.
setting-rising-on = Заявки: выше
setting-rising-off = Заявки: любые
setting-exact-on = Правда: точно
setting-exact-off = Правда: не ниже
setting-faces-on = Детали: грани
setting-faces-off = Детали: без граней
setting-strikes = Ожоги: { $count }
setting-turn-seconds = На ход: { $clock }
setting-admins-open-on = Столы: админы
setting-admins-open-off = Столы: все
setting-most-seats = Мест: { $count }
setting-computers-on = Боты: да
setting-computers-off = Боты: нет
setting-pictures-on = Картинки: да
setting-pictures-off = Картинки: нет
setting-tidy-on = Уборка: да
setting-tidy-off = Уборка: нет
setting-late-seats-on = Опоздавшие: да
setting-late-seats-off = Опоздавшие: нет
setting-language = Язык: { $language }
setting-follow-app = Как в приложении
setting-topic-only = Играть только в этой теме
setting-topic-all = Разрешить все темы
setting-topic-allow = Разрешить эту тему
setting-topic-bar = Запретить эту тему

## Other replies

unseat-whom = Кому освободить место?
confirm-end = Анонимный админ просит завершить игру. Если вы ещё играете, вам засчитают поражение, так что подтвердите.
quit-which = Из-за какого стола выйти? В начатую игру вернуться нельзя.
quit-sure = Выйти из игры «<b>{ $title }</b>»? В начатую игру вернуться нельзя.
stayed = Ваше место остаётся за вами.
watching = Я напишу вам лично, когда здесь откроется следующий стол.
watching-unreachable = Откройте бота и запустите его — и я напишу вам лично, когда здесь откроется следующий стол.
next-game = Только что открылся стол. Присаживайтесь!
forget = <b>Забыть вас?</b> Я сотру ваше имя, статистику, достижения и игры с ботами, и вы покинете все столы. В чужих играх вместо имени будет «{ forgotten }». Отменить это нельзя.
forget-done = Ваше имя и результаты стёрты. Напишете мне или сыграете снова — начнёте с чистого листа.
forget-kept = Ничего не стёрто.
refused-banned = Владелец бота заблокировал вас. /mydata и /forgetme по-прежнему работают.
table-cleared = Стол убран.
no-games = Вы не сидите ни за одним столом.
private-chatter = Я понимаю только кнопки и команды. Ваши игры — /dice, помощь — /help.
departure = Это частный бот, и я ухожу. Чтобы я остался, владелец может добавить { $id } в ALLOWED_CHATS.
banned-group = Владелец бота заблокировал эту группу, поэтому я ухожу.
mydata = Здесь всё, что я храню о вас, кроме скрытых костей в идущих играх. Стереть: /forgetme

## Refusals: each is a toast, or the reply to a command

refused-slow-down = Чуть помедленнее!
asked-again = Вы только что это запрашивали. Свежую копию пришлю в течение минуты.
tap-again = Это было двойное нажатие. Если так и задумано, нажмите ещё раз.
fault = У меня что-то сломалось, но всё осталось как было. Попробуйте ещё раз.
refused-game-over = Эта игра окончена.
refused-not-seated = Вас нет за этим столом.
refused-already-out = Вы выбыли из этой игры.
refused-not-your-move = Сейчас не ваш ход.
refused-out-of-date = Эта кнопка устарела.
refused-box-taken = Шкатулка у вас: кости в личном чате.
refused-box-not-taken = Сначала выберите: «{ button-bluff }» или «{ button-take }».
refused-top-call = Эту заявку не побить. Остаётся только «{ button-bluff }»
refused-no-roll-left = Бросков не осталось. Заявляйте.
refused-all-kept = Оставлены все пять костей. Отпустите одну или заявляйте.
refused-illegal-call = Заявка должна быть выше прошлой.
refused-still-playing = Пока вы в игре, убрать можно только тех, кто пропустил ход или вышел из группы.
refused-unreadable = Я не могу прочитать этот стол. Игрок или админ может убрать его командой endgame.
refused-no-hint = Подсказки есть только в игре с одними ботами.
refused-nobody-to-unseat = Этот человек не играет за этим столом.
refused-table-live = Здесь уже открыт стол.
refused-as-channel = Я не вижу, кто вы, пока вы пишете от имени канала или анонимно. Нажмите «{ button-join }», чтобы сесть за стол от своего имени.
refused-no-table = Здесь пока нет стола.
refused-lobby-closed = Этот стол закрыт.
refused-game-begun = Игра уже началась. Ждём вас в следующей!
refused-too-late = Игра уже идёт, и подсесть поздно. Ждём вас в следующей!
refused-no-late-seats = Игра уже идёт, и опоздавших в неё не берут. Ждём вас в следующей!
refused-pause-used = Вы уже брали свою единственную паузу в этой игре.
refused-pause-needless = Незачем: пауза нужна в идущей игре, где на ход меньше часа.
refused-not-paused = У вас сейчас нет паузы.
refused-already-seated = Вы уже за столом.
refused-table-full = Свободных мест нет.
refused-too-few = Нужны хотя бы два игрока.
refused-too-many-tables = Вы уже за максимальным числом столов. Сначала выйдите из-за одного.
refused-night-running = Здесь идёт игровой вечер. Приходите на следующую игру!
refused-night-ahead = Игровой вечер уже назначен. Его покажет команда gamenight.
refused-night-begun = Игровой вечер уже начался.
refused-night-closed = Этот игровой вечер окончен.
refused-night-too-few = Для игрового вечера нужно хотя бы четыре человека.
refused-night-time = Игровой вечер можно назначить на срок от пяти минут до 60 дней.
refused-night-has-time = Этот игровой вечер начнётся сам, в назначенное время.
refused-not-in-night = Вы не участвуете в этом игровом вечере.
refused-not-host = Это может только ведущий или админ.
refused-not-host-yet = Игру начинает ведущий или админ, а через две минуты — любой за столом.
refused-not-admin = Это может только админ.
refused-unchecked = Telegram не ответил на мой вопрос об этой группе. Попробуйте ещё раз.
refused-groups-only = Это работает в группе. Добавьте меня туда и попробуйте.
refused-private-only = Это работает в личном чате со мной.
refused-admins-open = В этой группе столы открывают только админы.
refused-may-not-write = Здесь играют только те, кто может писать в этой группе.
refused-unseated = Вас убрали из-за этого стола. Ждём вас за следующим!
refused-wrong-topic = В этой теме столы открывать нельзя.
refused-no-computers = В этой группе играют без ботов.
refused-solo-live = Здесь у вас уже идёт игра. /dice — вернуться к ней, /leave — сдаться.
