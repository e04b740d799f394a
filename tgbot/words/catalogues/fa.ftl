### Persian. Model-translated from en.ftl, whose comments say where each entry is shown.
### A call is «اعلام», a strike «داغ», to be out «سوختن». Players are «تو». Digits are Latin, as on
### the dice. Begin a toast, pop-up or profile text with a Persian word: that sets its direction.

# Isolated, or the slash would land at the wrong end of the command.
-dice = { "\u2066" }/dice{ "\u2069" }
-top = { "\u2066" }/top{ "\u2069" }
-bar = { "\u2066" }/bar{ "\u2069" }
-unbar = { "\u2066" }/unbar{ "\u2069" }
-stats = { "\u2066" }/stats{ "\u2069" }
-join = { "\u2066" }/join{ "\u2069" }
-forgetme = { "\u2066" }/forgetme{ "\u2069" }
-mydata = { "\u2066" }/mydata{ "\u2069" }
-help = { "\u2066" }/help{ "\u2069" }
-leave = { "\u2066" }/leave{ "\u2069" }
-start = { "\u2066" }/start{ "\u2069" }

language-name = فارسی
direction = rtl

## Hands

rank-five-of-a-kind = پنج‌تایی
rank-four-of-a-kind = کاره
rank-full-house = فول‌هاوس
rank-high-straight = استریت بالا
rank-low-straight = استریت پایین
rank-three-of-a-kind = سه‌تایی
rank-two-pair = دو جفت
rank-one-pair = یک جفت
rank-runt = پوچ

## Times, names and titles

seconds = { $count } ثانیه
minutes = { $count } دقیقه
hours = { $count } ساعت
days = { $count } روز
nameless = بی‌نام
forgotten = بازیکن سابق
nameless-group = گروه تو
solo-title = Bluff & Burn
friends-title = میز { $name }

## Buttons

button-new = میز جدید
button-join = منم هستم
button-leave = خروج
button-how = روش بازی
button-rising = اعلام: صعودی
button-free = اعلام: آزاد
button-add = افزودن ربات
button-remove = حذف { $name }
button-quick-on = بازی سریع: روشن
button-quick-off = بازی سریع: خاموش
button-start = شروع
button-open-bot = باز کردن ربات
button-open-box = باز کردن جعبه
button-bluff = بلوفه!
button-take = گرفتن جعبه
button-mine = تاس‌های من
button-roll = ریختن { $count } تاس
button-make-call = اعلام دست
button-back = بازگشت
button-hands = ترتیب دست‌ها
button-hint = راهنمایی
button-group = رفتن به گروه
button-rematch = یک دست دیگر
button-opponents = حریف‌های دیگر
button-all-three = هر سه
button-solo = بازی با ربات
button-friends = بازی در گروه
button-challenge = دعوت دوست به بازی
button-send = فرستادن برای دوست
button-unseat = بیرون کردن { $name }
button-end = پایان بازی
button-record = گزارش کامل
button-forget = بله، فراموشم کن
button-keep-me = لغو
button-stay = می‌مانم
button-watch = بازی بعدی خبرم کن
button-pause = ⏸ { $clock } مکث
button-resume = برگشتم

## Welcome, help and rules

welcome-group =
    <b>Bluff & Burn</b>: پنج تاس پوکر در جعبه‌ای دربسته دور میز می‌چرخد.
    نگاه کن، تاس بریز و دستی اعلام کن، راست یا دروغ. نفر بعد یا باور می‌کند یا می‌گوید «{ button-bluff }»
    هر که اشتباه کند داغ می‌خورد. آخرین نفری که بماند قهرمان است.
welcome-private =
    <b>Bluff & Burn</b>: پنج تاس پوکر در جعبه‌ای دربسته دور میز می‌چرخد.
    نگاه کن، تاس بریز و دستی اعلام کن، راست یا دروغ. نفر بعد یا باور می‌کند یا می‌گوید «{ button-bluff }»
    همین‌جا دو دقیقه‌ای یاد بگیر، دوستی را به بازی دعوت کن یا مرا به یک گروه ببر. تاس‌هایت را همیشه اینجا می‌بینی.
help = <b>Bluff & Burn</b> بازی بلوف با تاس پوکر است. اعلام‌ها جلوی همه است و تاس‌هایت در پی‌وی به دستت می‌رسد.
rules =
    نفر اول پنج تاس را { $rolls } می‌ریزد، دستی اعلام می‌کند، راست یا دروغ، و جعبه را رد می‌کند. تو دو راه داری:
    • <b>{ button-bluff }</b> بدون نگاه کردن. تاس‌ها رو می‌شود؛ هر که اشتباه کرده داغ می‌خورد و دور تازه را شروع می‌کند.
    • <b>{ button-take }</b>: نگاه کن، هر تاسی خواستی نگه دار، بقیه را یک بار بریز، اعلام کن و رد کن.
    آخرین نفری که بماند برنده است.
rules-rising = اعلام صعودی را ما به بازی اصلی افزوده‌ایم؛ میزبان می‌تواند خاموشش کند.
in-force-rising-exact = هر اعلام باید از قبلی بالاتر باشد و دقیقاً با تاس‌ها بخواند.
in-force-rising-at-least = هر اعلام باید از قبلی بالاتر باشد و اگر تاس‌ها همان یا بهتر باشند راست است.
in-force-free-exact = هر اعلامی آزاد است، ولی باید دقیقاً با تاس‌ها بخواند.
in-force-free-at-least = هر اعلامی آزاد است و اگر تاس‌ها همان یا بهتر باشند راست است.
in-force-faces = خال تاس‌ها هم اعلام می‌شود.
pace = با { $strikes } داغ می‌سوزی؛ هر نوبت { $clock }.
pace-no-clock = با { $strikes } داغ می‌سوزی.
how-rising = پنهانی تاس بریز و دستی اعلام کن، راست یا دروغ. نفر بعد یا شک می‌کند یا یک بار می‌ریزد و بالاتر اعلام می‌کند.
how-free = پنهانی تاس بریز و دستی اعلام کن، راست یا دروغ. نفر بعد یا شک می‌کند یا یک بار می‌ریزد و هر دستی اعلام می‌کند.
how-exact = اعلام راست دقیقاً با تاس‌ها یکی است.
how-at-least = تاس‌های بهتر هم قبول است.
how-strikes = هر که اشتباه کند داغ می‌خورد: با { $strikes } داغ می‌سوزی.
description = پنج تاس پوکر در جعبه‌ای دربسته دور میز می‌چرخد. نگاه کن، تاس بریز و دستی اعلام کن، راست یا دروغ: نفر بعد یا باور می‌کند یا مچت را می‌گیرد. سه داغ بخوری، سوخته‌ای. همین‌جا با ربات بازی کن یا مرا به گروهی 2 تا 20 نفره اضافه کن.
short-description = بازی گروهی بلوف با تاس پوکر. سه داغ بخوری، سوخته‌ای.

## The command menus

command-group-newgame = باز کردن میز
command-group-gamenight = شب بازی: همین حالا، یا با زمانی مثل جمعه 20:00
command-group-join = نشستن سر میز
command-group-leave = بلند شدن از سر میز
command-group-startgame = شروع بازی
command-group-table = نمایش دوبارهٔ میز
command-group-pause = ساعتت را پنج دقیقه نگه دار
command-group-endgame = پایان بازی (میزبان یا ادمین)
command-group-unseat = بیرون کردن بازیکن (میزبان یا ادمین)
command-group-stats = کارنامهٔ تو در این گروه
command-group-top = رده‌بندی گروه
command-group-nextgame = میز بعدی که باز شد خبرم کن
command-group-rules = قوانین و دست‌ها
command-group-help = چه کارهایی بلدم
command-group-settings = قوانین میز و زبان (ادمین‌ها)
command-private-start = شروع یا بازگشت به بازی
command-private-newgame = بازی با ربات
command-private-invite = بازی با دوست از راه پیوند
command-private-dice = بازی‌ها و تاس‌های تو
command-private-pause = ساعتت را پنج دقیقه نگه دار
command-private-leave = خروج از بازی
command-private-stats = کارنامهٔ تو
command-private-forgetme = پاک کردن نام و سابقهٔ من
command-private-mydata = دریافت نسخه‌ای از داده‌های من
command-private-rules = قوانین و دست‌ها
command-private-settings = زبان
command-private-help = چه کارهایی بلدم

## The lobby

lobby-opened = <b>{ $name } میز Bluff & Burn را چید</b>
lobby-opened-anonymously = <b>یکی از ادمین‌ها میز Bluff & Burn را چید</b>
lobby-waiting = { $name } (در حال باز کردن ربات…)
lobby-lost = { $name } (دور از دسترس)
lobby-empty = همهٔ صندلی‌ها خالی است.
lobby-length = بازی حدود { $minutes } دقیقه طول می‌کشد.
lobby-length-turns = بازی حدود { $turns } نوبت طول می‌کشد.
lobby-invited = یک دست دیگر! { $names }، پایه‌اید؟
lobby-needs-players = <i>برای بازی «{ button-join }» را بزن. دست‌کم دو نفر لازم است.</i>
lobby-ready = <i>همه که آمدند، { $name } «{ button-start }» را می‌زند.</i>
lobby-started = <b>بازی در جریان است.</b>
lobby-closed = این میز بسته شد.
lobby-idle = کسی بازی را شروع نکرد و میز بسته شد.
invitation = { $names }: تاس‌ها در پی‌وی می‌آید. برای نشستن، ربات را باز کنید و استارت بزنید.
seated = سر میز نشستی. تاس‌هایت اینجا می‌آید و باقی ماجرا در گروه است.
seated-late = آن بازی بدون تو شروع شد. برای بعدی آماده‌ای.
seated-late-young = بازی بدون تو شروع شد، ولی هنوز دیر نیست. در گروه { -join } را بفرست تا بنشینی.
called-back = حالا جا باز شد: بازی‌ات شروع شد!
join-there = حالا می‌توانم تاس‌هایت را بفرستم. به گروهت برگرد و <b>منم هستم</b> را بزن.
invite-send = این پیوند را برای هر کس که می‌خواهی با او بازی کنی بفرست: { $link }
invite-shared = بیا Bluff & Burn بازی کنیم. می‌فهمی کی دروغ می‌گویم؟
invite-next = <i>هر وقت کسی نشست خبرت می‌کنم.</i>
invite-arrived = { $name } آمد! همه که آمدند، «{ button-start }» را بزن.
invite-seated = سر میز: { $names }
invite-awaited = در انتظار: { $names }
invite-rematch = { $name } یک دست دیگر می‌خواهد. هستی؟
invite-shortened = { $name } وقت نوبت را کوتاه کرد. اگر الان می‌توانی بازی کنی، دوباره «{ button-join }» را بزن.
invite-gone = این دعوت منقضی شده یا پیوندش درست نیست. دعوت تازه‌ای بخواه یا خودت بفرست.
invite-begun = آن بازی بدون تو شروع شده. چطور است میز خودت را بچینی؟
invite-full = آن میز پر است. چطور است میز خودت را بچینی؟
invite-unseated = میزبان صندلی‌ات را سر آن میز پس گرفت.
joined = سر میز نشستی. تاس‌هایت در پی‌وی می‌آید.
left = از سر میز بلند شدی.
started = بلوف‌بازی شروع شد!
done = انجام شد.
invite-joined = صندلی‌ات را گرفتی. نوبتت که شد خبرت می‌کنم.
invite-must-rejoin = وقت کوتاه‌تر شد، پس مهمان‌هایت باید دوباره «{ button-join }» را بزنند.
invite-clock-changed = وقت نوبت همین حالا کوتاه شد. نگاهی بینداز و دوباره «{ button-join }» را بزن.
invite-turned-away = صندلی‌اش را از دست داد و نمی‌تواند به این میز برگردد.
invite-one-at-a-time = یک میز باز داری. اول شروعش کن یا از آن برو، بعد یک دست دیگر بخواه.
start-missing = هنوز نرسیده: { $names }. برای بازی بدون انتظار، دوباره «{ button-start }» را بزن.
start-lost = به { $names } دسترسی ندارم.
start-anyway = برای شروع با همین وضع، دوباره «{ button-start }» را بزن.
queued = الان بیشتر از این نمی‌توانم بازی اداره کنم، پس این بازی در نوبت است. خودش شروع می‌شود و خبرت می‌کنم.
queue-place = با شمارهٔ { $place } وارد صف شد.

## The game, in the group

begun = <b>بازی شروع شد!</b>
learn-game = پنج تاس در جعبه‌ای دربسته می‌چرخد. جعبه دست هر که باشد، پنهانی تاس می‌ریزد و دستی اعلام می‌کند، راست یا دروغ. نفر بعد یا می‌گوید «{ button-bluff }» یا جعبه را می‌گیرد. هر که اشتباه کند داغ می‌خورد.
diced = بالاترین تاس شروع می‌کند: { $throws }
diced-again = مساوی! { $throws }
sealed = تاس‌ها مهروموم شده‌اند و بعد از بازی می‌شود بررسی‌شان کرد.
fingerprint = هش کلید: { $hash }
opens = { $name } دور { $round } را شروع می‌کند.
opens-in-private = { $name } دور { $round } را شروع می‌کند: تاس‌هایت در پی‌وی است.
opening-call = { $name } می‌گوید <b>{ $hand }</b>
call = { $name } می‌گوید <b>{ $hand }</b> ({ $kept } تاس نگه داشت، { $rolled } تاس ریخت)
believe = { $name }، باور می‌کنی؟
if-taken = جعبه را بگیری، باید { $hand } یا بالاتر اعلام کنی.
if-taken-last = جعبه را بگیری، باید { $hand } اعلام کنی.
if-taken-free = جعبه را بگیری، هر چه بخواهی اعلام می‌کنی.
if-taken-top = بالاتر از این نداریم؛ فقط می‌توانی بگویی «{ button-bluff }»
learn-answer = <i>با «{ button-bluff }» تاس‌ها رو می‌شود و هر که اشتباه کرده داغ می‌خورد. با «{ button-take }» دیگر نمی‌توانی مچ بگیری، ولی نگاه می‌کنی و یک بار می‌ریزی.</i>
took = { $name } جعبه را گرفت.
status = <b>دور { $round }</b>
holding = جعبه دست { $name } است.
challenged = { $caller } گفت { $hand }، و <b>{ $challenger } می‌گوید بلوفه!</b>
challenged-by-clock = { $caller } گفت { $hand }. وقت تمام شد، پس <b>{ $challenger } می‌گوید بلوفه</b>.
verdict-true = <b>راست بود.</b>
verdict-bluff = <b>بلوف بود!</b>
verdict-better = <b>بلوف بود!</b> تاس‌ها از اعلام بهترند، ولی اعلام باید دقیق باشد.
missed = وقت { $name } تمام شد.
struck = { $name } داغ خورد: { $strikes }
out-struck = { $name } سوخت و بیرون رفت.
out-missed = { $name } دو نوبت پشت هم را از دست داد و حذف شد.
out-left = { $name } از بازی رفت.
out-unseated = { $name } از میز کنار گذاشته شد.
out-excused = { $name } پاسخ نداد و بدون باخت بیرون رفت.
voided = این دور باطل است و جعبه بسته می‌ماند.
new-host = حالا { $name } میزبان است.
late-offer = تازه رسیدی؟ تا اول بازی است { $command } را بفرست و بنشین.
late-waiting = 🪑 { $names }: از دور بعد جا هست، مگر تا آن وقت کسی بیرون رفته باشد یا یک داغ با آن فاصله داشته باشد.
late-unreachable = 🪑 { $names }: تاس‌ها خصوصی می‌آید. برای نشستن باید ربات را باز کرد و شروع را زد.
late-missed = { $names }: حیف، برای این بازی دیگر دیر شد.
came-late = 🪑 { $name } به میز پیوست: { $strikes }
late-next-round = اگر دیر نشده باشد، از دور بعد می‌نشینی. تاس‌هایت خصوصی می‌آید.
late-seated = وارد بازی شدی! به اندازهٔ داغ‌خورده‌ترین بازیکن داغ داری. نوبتت که شد، تاس‌هایت اینجا می‌آید.
paused = ⏸ { $name } تا { $clock } مکث کرد. بازی کنید: میز فقط وقتی نوبتش برسد صبر می‌کند.
paused-mover = ⏸ { $name } تا { $clock } مکث می‌کند. نوبت اوست، پس میز منتظر می‌ماند.
blocked = { $name }، نمی‌توانم به تو پیام بدهم. مرا آنبلاک کن و در پی‌وی { -start } را بفرست تا تاس‌هایت برگردد. وقت دارد می‌گذرد.
out-of-reach = دیگر به { $name } دسترسی ندارم: یا مرا مسدود کرده یا از تلگرام رفته است.
out-of-reach-clock = تا برنگردد، نوبتش حداکثر { $clock } است.
moved-to-private = دیگر نمی‌توانم در گروه بنویسم، پس بازی همین‌جا ادامه دارد. مثل همیشه حساب می‌شود.
check-in-outage = ⏸ مدتی از کار افتاده بودم. ببخشید! کسی بابت آن چیزی از دست نداد.
check-in-late-start = ⏸ شروع این بازی را معطل کردم. ببخشید!
check-in = هنوز هستید؟ تا همهٔ بازیکنان پاسخ ندهند، ساعت کار نمی‌کند. هر کس تا { $clock } پاسخ ندهد، بدون باخت بیرون می‌رود.
champion = 🏆 <b>{ $name } قهرمان Bluff & Burn شد!</b>
score-leads = { $name } از { $rival } جلوست: { $score }
score-level = { $name } و { $rival } برابرند: { $score }
ended-unplayed = بازی پیش از اولین اعلام تمام شد و قهرمانی ندارد.
ended-walkover = سر این میز دیگر حریفی نمانده است.
ended-computers = فقط ربات‌ها مانده‌اند و بازی بی‌قهرمان تمام شد.
ended-abandoned = همه رفتند و بازی بی‌قهرمان تمام شد.
ended-stopped = بازی را تمام کردند؛ قهرمانی نداریم.
ended-unanswered = کمتر از دو بازیکن حاضرند، پس بازی بسته شد. برای هیچ‌کس حساب نمی‌شود.
ended-cut-off = دیگر نمی‌توانم سر این میز پیام بدهم، پس میز بی‌قهرمان بسته شد.
ended-idle = یک هفته کسی بازی نکرد و میز بسته شد.
ended-losers =
    { $count ->
        [one] { $names } بازنده شد.
       *[other] { $names } بازنده شدند.
    }

## A turn, in private

your-move = نوبت توست
roll-count = پرتاب { $roll } از { $rolls }
to-beat = بالاتر از: { $hand }
last-call = اعلام قبلی: { $hand }
believe-private = باور می‌کنی؟
keep-or-release = روی تاس‌ها بزن تا نگهشان داری یا آزادشان کنی.
learn-open = <i>این‌ها را فقط تو می‌بینی. تاس‌های آزاد را برای دست بهتر بریز یا همین حالا اعلام کن.</i>
learn-roll = <i>یک پرتاب داری. بقیه می‌فهمند چند تاس نگه داشتی، ولی نه کدام‌ها را.</i>
make-your-call = دستت را اعلام کن. ✓ یعنی راست؛ بقیه بلوف است.
every-call-bluffs = حالا هر چه بگویی بلوف است. به روی خودت نیاور.
learn-call = <i>اعلام‌ها از پایین به بالا چیده شده‌اند. بلوف فقط وقتی ضرر دارد که نفر بعد مچت را بگیرد.</i>
you-passed = تاس‌هایی که رد کردی: { $dice }
you-called = گفتی <b>{ $hand }</b>. حالا نوبت { $name } است.
over-to = حالا نوبت { $name } است.
you-challenged = گفتی «{ button-bluff }»
turn-over = این نوبت تمام شد.
nudge = ⏳ { $clock } مانده! نوبتت بگذرد، داغ می‌خوری. دکمه‌ها را گم کردی؟ { -dice } را بفرست.
nudge-last = ⏳ { $clock } مانده! این نوبت بگذرد، بیرون می‌روی. دکمه‌ها را گم کردی؟ { -dice } را بفرست.
nudge-forced = ⏳ { $clock } مانده! بعدش من به جای تو می‌گویم «{ button-bluff }»
waiting-for = نوبت { $name } است.
you-are-out = <b>از این بازی بیرون رفتی.</b>
result-to-come = خبرت می‌کنم چه کسی می‌برد.
you-host = حالا میزبان این میز تویی.
paused-you = ⏸ ساعتت { $clock } ایستاد. با حرکت تو مکث تمام می‌شود، و در هر بازی فقط یک مکث داری.
not-held = این دور جعبه دست تو نبوده.
as-last-seen = آخرین بار این‌طور دیدی‌شان.
taken = جعبه دست توست.
called = اعلام شد.
challenge-made = گفتی بلوفه! جعبه باز می‌شود…
pause-left = ساعتت ایستاده: { $time } مانده.
resumed = خوش برگشتی!

## Computer players

character-gentle = 🤖 پیپ
character-sound = 🤖 مارلو
character-solved = 🤖 وسپر
opponents = <b>با کی بازی می‌کنی؟</b>
about-gentle = { $name } تازه‌وارد است و حرف همه را باور می‌کند.
about-sound = { $name } حساب احتمالات دستش است.
about-solved = { $name } ته بازی را درآورده.
talk = { $name }: <i>«{ $line }»</i>
talk-gentle-calls-1 = این خوبه؟ خدا کنه خوب باشه.
talk-gentle-calls-2 = وای، چه تق‌تق قشنگی!
talk-gentle-calls-3 = نوبت توئه! عجله نکن.
talk-gentle-wins-1 = اِ! کار من بود؟ ببخشید!
talk-gentle-wins-2 = وایسا برای مامانم تعریف کنم.
talk-gentle-wins-3 = شانس تازه‌کارهاست، باور کن.
talk-gentle-loses-1 = آخ. دمت گرم!
talk-gentle-loses-2 = امروز چقدر چیز یاد گرفتم.
talk-gentle-loses-3 = اینجا گرم نیست؟
talk-sound-calls-1 = همینه که هست.
talk-sound-calls-2 = تاس بدتر از این هم دیدم، سر میزهای بهتر.
talk-sound-calls-3 = نوبت توئه، رفیق.
talk-sound-wins-1 = حساب حسابه، کاکا برادر.
talk-sound-wins-2 = به دل نگیر.
talk-sound-wins-3 = به دلم افتاده بود. بعد حسابش رو هم کردم.
talk-sound-loses-1 = باز هم همین‌طور بازی می‌کردم.
talk-sound-loses-2 = بعضی شب‌ها تاس ساز خودش رو می‌زنه.
talk-sound-loses-3 = یادم می‌مونه.
talk-solved-calls-1 = خوب فکرهات رو بکن، عزیزم.
talk-solved-calls-2 = من و دروغ؟
talk-solved-calls-3 = هر جوابی بدی به نفع منه.
talk-solved-wins-1 = همان‌طور که پیش‌بینی می‌شد.
talk-solved-wins-2 = چه قشنگ می‌سوزی.
talk-solved-wins-3 = از اول هم انتخابی نداشتی.
talk-solved-loses-1 = خطای گرد کردن بود.
talk-solved-loses-2 = خوش باش. حسابش رو کرده بودم.
talk-solved-loses-3 = چه تنوع دلپذیری.
hint-odds = شانس بالاتر آوردن با تاس‌هایی که نگه داشته‌ای: { $odds }.
hint-challenge = { $name } بود، می‌گفت «{ button-bluff }»
hint-take = { $name } بود، جعبه را می‌گرفت.
hint-call = { $name } بود، { $hand } اعلام می‌کرد.
hint-keep = { $name } بود، { $dice } را نگه می‌داشت و بقیه را می‌ریخت.
hint-roll-all = { $name } بود، هر پنج تاس را می‌ریخت.
coach = مربی

## The recap

recap = <b>پشت پردهٔ بازی</b>
award-bluff =
    🎭 <b>جسورانه‌ترین بلوف:</b> { $name }
    با { $dice } گفت { $hand } و { $believer } باور کرد.
award-challenge =
    🔍 <b>بهترین مچ‌گیری:</b> { $challenger }
    تاس‌ها { $dice } بود و { $name } گفته بود { $hand }.
recap-achievement = 🏅 <b>{ $badge }</b> ({ $how }): { $names }
recap-cut = … دورهای قبلی در گزارش کامل است.
recap-round = — دور { $round } —
recap-true = { $name } با { $dice } گفت { $hand } ✓
recap-bluff = { $name } با { $dice } گفت { $hand } 🎭
recap-challenge = { $name } گفت بلوفه.
recap-seed = کلیدی که همهٔ تاس‌ها از آن آمد: { $seed }
record = گزارش کامل بازی، با هر چه برای بررسی تاس‌ها لازم است.
record-sent = گزارش در پی‌وی است.

## Achievements: each one's name, and how it is earned

achievement-crowned = تاج‌دار
earned-crowned = یک بازی را ببر
achievement-fireproof = نسوز
earned-fireproof = بدون داغ و با گذر از سه بار رو شدن تاس‌ها ببر
achievement-phoenix = ققنوس
earned-phoenix = وقتی هنوز کسی داغ نخورده تا لب سوختن برو و ببر
achievement-honest-face = صاف و صادق
earned-honest-face = با دست‌کم پنج اعلام ببر، همه راست
achievement-born-liar = چوپان دروغگو
earned-born-liar = با دست‌کم سه اعلام ببر، همه بلوف
achievement-last-of-many = آخرین بازمانده
earned-last-of-many = سر میز شش‌نفره یا بیشتر ببر
achievement-giant-killer = غول‌کش
earned-giant-killer = قوی‌ترین ربات را ببر
achievement-thin-air = طبل توخالی
earned-thin-air = با حداکثر یک جفت، فول‌هاوس یا بالاتر را بقبولان
achievement-sandbagger = آب‌زیرکاه
earned-sandbagger = کمتر از دستت اعلام کن و باورت کنند
achievement-hot-potato = دست‌به‌دست
earned-hot-potato = بلوفی را بگیر، نریخته رد کن و باورت کنند
achievement-alchemist = کیمیاگر
earned-alchemist = از یک بلوف، کاره یا بالاترِ واقعی بساز
achievement-clean-slate = از نو
earned-clean-slate = جعبه را بگیر و با ریختن هر پنج تاس، استریت یا بالاترِ واقعی بیاور
achievement-read-them-and-weep = ببین و بسوز
earned-read-them-and-weep = پنج‌تایی اعلام کن و نشانش بده
achievement-too-modest = شکسته‌نفسی
earned-too-modest = برای دستی بهتر از اعلامت داغ بخور
achievement-lie-detector = دروغ‌سنج
earned-lie-detector = در یک بازی دست‌کم سه بار مچ بگیر، بی‌خطا
achievement-house-of-cards = خانهٔ پوشالی
earned-house-of-cards = آخرین بلوف از سه بلوف پیاپی را بگیر
achievement-hat-trick = هت‌تریک
earned-hat-trick = سه بازی پیاپی را ببر
achievement-sweet-revenge = انتقام شیرین
earned-sweet-revenge = رقیب دیرینه‌ات را حذف کن
achievement-regular = پای ثابت
earned-regular = 25 بار بازی کن
achievement-mind-reader = ذهن‌خوان
earned-mind-reader = پنج حدس درست پشت سر هم در یک بازی
achievement-not-fooled = گول‌نخور
earned-not-fooled = شک به سه بلوف موفق در یک بازی
achievement-armchair-expert = کارشناس کنار گود
earned-armchair-expert = صد حدس درست

## The live table: the ways in, and why a page gets nothing

button-live = 🎲 میز زنده
live-way-in = همهٔ بازی در یک صفحه: دکمهٔ زیر را بزن.
live-let-me-write = برای نشستن، اجازه بده به تو پیام بدهم، یا ربات را باز کن و آنجا «شروع» را بزن.
live-launch = نمی‌دانم تو کی هستی. این صفحه را ببند و دوباره از تلگرام بازش کن.
live-stranger = اینجا میزی نیست که بتوانی ببینی.
live-tap-first = اول در گروه یکی از دکمه‌های من را زیر بازی بزن تا بدانم آنجا هستی. بعد دوباره امتحان کن.
live-too-many-pages = میزهای زندهٔ زیادی باز کرده‌ای. یکی را ببند.
live-busy = میز زنده الان در دسترس نیست. بازی در گفتگو ادامه دارد.

## Reads, and a month's champion

button-believe = 👍 باور می‌کنم
button-doubt = 👎 شک دارم
reads-open = 👀 <i>بقیه: با 👍 یا 👎 حدس بزنید.</i>
read-believed = 👍 حدس تو: راست است. این حرکت نیست و تا وقتی جواب نیامده می‌توانی عوضش کنی.
read-doubted = 👎 حدس تو: بلوف است. این حرکت نیست و تا وقتی جواب نیامده می‌توانی عوضش کنی.
refused-reads-closed = دیر شد: وقت حدس زدن تمام شده.
refused-yours-to-answer = نوبت توست! 👍 و 👎 برای بقیه است. از ردیف بالا جواب بده: «بلوفه!» یا جعبه.
refused-held-the-box = این دور جعبه دست تو بوده و زیادی می‌دانی. دور بعد دوباره حدس بزن.
refused-no-reads = حدس زدن در این گروه خاموش است.
reads-right = 👀 حدس درست: { $part } از { $whole }
read-along = 👀 همراه باش و در گروه با 👍 یا 👎 حدس بزن. بهترین حدس‌زن آخر بازی معرفی می‌شود.
award-reader = 👀 <b>بهترین حدس‌زن:</b> { $names }، { $part } از { $whole }
award-fooled = 🙈 <b>گمراه‌کننده‌ترین:</b> { $name } با { $dice } گفت { $hand }. حدس غلط: { $part } از { $whole }.
month-champion = 👑 <b>قهرمان ماه گذشته:</b> { $names }
stats-reads = 👀 حدس‌های درست: { $part } از { $whole } ({ $percent }٪)
top-last-month = <b>ماه گذشته</b>
top-readers = 👀 <b>بهترین حدس‌زن‌ها</b>
top-reader = { $place } { $name }: { $part } درست از { $whole }
setting-reads-on = حدس: روشن
setting-reads-off = حدس: خاموش

## The coach

button-review = مرور بازی
in-100 = { $number } از 100
in-100-at-most = حداکثر { $number } از 100
in-100-at-least = دست‌کم { $number } از 100
hint-chances = شانس برد جلوی حریف بی‌نقص: مچ‌گیری { $bluff }، گرفتن جعبه { $take }.
review-sent = مرور بازی‌ات در پی‌وی است.
review = <b>مرور بازی تو</b>
review-mistakes = اشتباه‌ها: { $part } از { $whole } تصمیم.
review-costliest = این‌ها از همه گران‌تر تمام شد:
review-clean = ✨ آفرین: حتی یک اشتباه هم نداشتی! تصمیم‌های سنجیده‌شده: { $whole }.
review-none = اینجا چیزی برای سنجیدن ندارم. فقط تصمیم‌هایی را می‌سنجم که تک‌به‌تک گرفته‌ای.
review-unsolved = این بازی را نمی‌توانم بسنجم. فقط بازی‌هایی را می‌سنجم که اعلامشان صعودی و بدون خال است.
review-ungraded = جواب‌های سنجیده‌نشده، چون حریف بی‌نقص هرگز چنین اعلامی نمی‌کرد: { $number }.
review-duels = فقط دورهای تک‌به‌تک تو حساب شده‌اند.
review-note = <i>هر عدد شانس بردن دور جلوی حریف بی‌نقص است، فقط بر پایهٔ آنچه می‌توانستی بدانی.</i>
review-opening = دور را با { $dice } شروع می‌کردی.
review-holding = باید با { $dice } از { $hand } بالاتر می‌رفتی.
review-opened = { $name } دور را با اعلام { $hand } شروع کرد.
review-passed = تو { $dice } را رد کردی. { $name } { $kept } تاس نگه داشت و گفت { $hand }.
review-did-challenge = گفتی بلوف است، با شانس برد { $chance }.
review-did-take = جعبه را گرفتی، با شانس برد { $chance }.
review-did-call = گفتی { $hand }، با شانس برد { $chance }.
review-did-keep = تو { $dice } را نگه داشتی، با شانس برد { $chance }.
review-did-roll-all = هر پنج تاس را ریختی، با شانس برد { $chance }.
review-did-stop = از یک پرتاب گذشتی، با شانس برد { $chance }.
review-better-challenge = شانس مچ‌گیری { $chance } بود.
review-better-take = شانس گرفتن جعبه { $chance } بود.
review-better-call = شانس اعلام { $hand } { $chance } بود.
review-better-lie = شانس بلوف زدن با { $hand } { $chance } بود.
review-better-keep = شانس نگه داشتن { $dice } و ریختن بقیه { $chance } بود.
review-better-roll-all = شانس ریختن هر پنج تاس { $chance } بود.
review-better-stop = شانس نگه داشتن هر پنج تاس { $chance } بود.
habit-challenges = مچ‌گیری‌های تو: { $part } از { $whole }. بازی بی‌نقص جای تو: حدود { $expected }.
habit-challenges-often = 👉 زیادی است! حریفی که بفهمد، فقط راست می‌گوید.
habit-challenges-seldom = 👉 خیلی کم است! حریفی که بفهمد، راحت دروغ می‌گوید.
habit-bluffs = شروع با بلوف: { $part } از { $whole }. بازی بی‌نقص با تاس‌های تو: حدود { $expected }.
habit-bluffs-often = 👉 زیادی است! حریفی که بفهمد، به شروع‌هایت شک می‌کند.
habit-bluffs-seldom = 👉 خیلی کم است! با تاس بد، اعلام جسورانه بهتر از راستگویی است.
progress-scores = <b>بازی‌های تو با هر ربات</b>
progress-score = جلوی { $name }: در { $outlasted } بازی بیشتر ماندی، در { $behind } بازی زودتر حذف شدی
progress-capped = <i>فقط بازی‌های اخیرت شمرده می‌شود: { $number }.</i>
progress = <b>بازی‌های اخیر تو، تک‌به‌تک</b>
progress-cost = جلوی { $name }، هر تصمیمت به‌طور میانگین { $chance } از شانست کم می‌کند.
progress-shrinking = 📉 اشتباه‌هایت کمتر شده: قبلاً { $chance } بود.
progress-growing = 📈 اشتباه‌هایت بیشتر شده: قبلاً { $chance } بود.
progress-steady = تقریباً مثل قبل است.
stats-to-earn = <b>هنوز به دست نیامده: { $number }</b>
setting-opening-rolls = پرتاب‌های شروع: { $count }
rolls-three = تا سه بار
rolls-one = یک بار
in-force-one-roll = نفر اول فقط یک بار می‌ریزد.

## A game night

button-night-how = چطور برگزار می‌شود
button-later = بعداً…
button-no-time = بدون زمان مشخص
button-call-off = لغو شب بازی
button-here = اینجام
button-next-week = هفتهٔ بعد، همین ساعت
button-split = تقسیم به چند میز
night-title = 🌙 <b>شب بازی</b>
night-opened = 🌙 <b>{ $name } شب بازی راه انداخته</b>
night-needs-people = { $people } نفر هستند. چهار نفر لازم است: «{ button-join }» را بزن.
night-plan-final = { $people } نفر: یک میز، یک‌راست فینال.
night-plan-heats = { $people } نفر: { $tables } میز، و بعد فینال همین‌جا.
night-plan-stages = { $people } نفر: { $tables } میز، یک دور حذفی دیگر، و بعد فینال همین‌جا.
night-plan-long = { $people } نفر: هر نفر سه بازی مقدماتی، و بعد فینال.
night-length = حدود { $time }.
night-time = 🕒 شروع: { $time }. ده دقیقه قبلش می‌پرسم چه کسی حاضر است.
night-asking = 🕒 شروع: { $time }. فقط کسانی که ✓ دارند بازی می‌کنند: اگر حاضری «{ button-join }» را بزن.
night-starts-in = تا شروع: { $time }.
night-how = با قرعه سر میزهای حذفی حداکثر پنج‌نفره می‌نشینید و در چت خصوصی با من تا ۲ داغ بازی می‌کنید. قهرمان هر میز بالا می‌رود و پنج نفر آخر یا کمتر فینال را در گروه بازی می‌کنند.
night-unseat-how = این دستور را در پاسخ به کسی بفرست که در شب بازی ثبت‌نام کرده است.
night-queued = ظرفیتم پر است و این شب بازی در نوبت مانده. خودش شروع می‌شود و صدایت می‌کنم.
night-started = 🌙 <b>شب بازی شروع شد.</b>
night-closed = این شب بازی لغو شد.
night-too-few = تعداد حاضران برای بازی کم بود و شب بازی لغو شد.
night-missed = نتوانستم شب بازی را سر وقت شروع کنم و لغو شد. ببخشید!
night-heats = 🌙 <b>دور حذفی</b>
night-stage = 🌙 <b>دور حذفی، مرحلهٔ { $stage }</b>
night-final = 🌙 <b>فینال</b>
heat-title = میز { $number }
final-title = فینال
night-heats-private = <i>دور حذفی در چت خصوصی بازی می‌شود. قهرمان‌ها بالا می‌روند.</i>
night-goes-through = ✅ { $name } بالا رفت
night-through-left = ✖ { $name } برد و رفت
night-nobody-through = ✖ کسی بالا نرفت
night-winner = 🏆 <b>{ $name } برندهٔ امشب شد!</b>
night-no-winner = شب بازی بدون برنده تمام شد.
night-ended = شب بازی زودتر و بدون برنده متوقف شد.
night-place = رتبهٔ تو: { $place } از { $all }.
night-signed-up = در شب بازی هستی. در چت خصوصی صدایت می‌کنم.
night-reminder = شروع شب بازی: { $time }. حاضری؟ فقط کسانی که جواب بدهند بازی می‌کنند.
night-absent = شب بازی بدون تو شروع شد. می‌توانی در گروه تماشا کنی.
night-at-heat = میز حذفی تو همین‌جاست: { $names }. قهرمانش بالا می‌رود.
night-at-final = <b>به فینال رسیدی!</b> بازی در گروه است و تاس‌هایت اینجا می‌آید: { $names }.
night-at-private-final = <b>به فینال رسیدی!</b> میز گروه پر است، پس همین‌جا بازی می‌شود: { $names }.
night-through = ✅ <b>بالا رفتی!</b> این میزها که تمام شد صدایت می‌کنم:
night-out = از شب بازی حذف شدی. جدول و فینال را در گروه ببین؛ برنده را خبرت می‌کنم.
night-confirm-call-off = این شب بازی لغو شود؟ به همهٔ کسانی که نام نوشته‌اند خبر می‌دهم.
night-confirm-leave = از این شب بازی بیرون می‌روی؟
night-left = دیگر در این شب بازی نیستی.

## The live table's page

page-tagline = پنج تاس، یک جعبهٔ بسته و چهره‌ای که لو نمی‌دهد.
page-tables = میزهای تو
page-take-seats = بفرمایید سر میز
page-seated = بازیکن‌ها: { $count }
page-watching = تماشاگرها: { $count }
page-round = دور { $count }
page-your-move = نوبت توست
page-kept = { $count } تاس نگه داشت
page-passed = تاس‌هایی که رد کردی
page-opening = جعبه باز می‌شود…
page-night = شب بازی
page-playing = در حال بازی
page-offline = اتصال برقرار نیست. تلاش دوباره…
page-unsent = شاید نرسیده باشد. اگر چیزی عوض نشد، دوباره بزن.
page-retry = تلاش دوباره
page-close = بستن
page-strikes = داغ‌ها: { $count }
page-out = بیرون از بازی
page-paused = در حال استراحت
page-awaited = هنوز نیامده
page-through = بالا رفت
page-emotes = واکنش‌ها

## A lobby's options

button-options = گزینه‌ها
lobby-asked-again = وقت نوبت کوتاه‌تر شد. { $names }: اگر الان می‌توانید بازی کنید، دوباره «{ button-join }» را بزنید.
clock-shortened = وقت نوبت کوتاه شد. اگر الان می‌توانی بازی کنی، در گروه دوباره «{ button-join }» را بزن.

## A long night, and a season

long-heats = 🌙 <b>دور مقدماتی: { $stage } از { $stages }</b>
long-how = <i>دور مقدماتی در چت خصوصی و برای امتیاز است. نیمهٔ برتر، تا پنج نفر، فینال را بازی می‌کنند.</i>
long-points = <b>امتیازها</b>
long-brackets = <i>در پرانتز: امتیاز دور مقدماتی.</i>
long-at-heat = بازی‌ات همین‌جاست: { $names }. بازی { $stage } از { $stages } است: هرچه بیشتر بمانی، امتیاز بیشتری می‌گیری.
long-waiting = هنوز در شب بازی هستی. وقتی همهٔ میزها تمام شد صدایت می‌کنم.
long-your-points = امتیاز تو تا اینجا: { $points }.
long-asleep = هنوز هستی؟ از این بازی امتیازی نمی‌گیری. تا یک دقیقه خبر بده، وگرنه بازی بعدی را بیرون می‌نشینی.
long-out = فینال بدون تو برگزار می‌شود. در گروه تماشا کن؛ برنده را به تو می‌گویم.
season-counted = ⭐ این شب در فصل حساب می‌شود: { -top }
season-champion = 👑 <b>قهرمان فصل گذشته: { $names }</b> (⭐ { $points }). فصل تازه شروع شد!
top-season = <b>فصل</b>

## A group's own powers

command-group-bar = محروم کردن کسی از بازی‌های گروه (ادمین‌ها)
command-group-unbar = اجازهٔ بازی دوباره به کسی (ادمین‌ها)
bar-whom = چه کسی از بازی‌های این گروه محروم شود؟ برای دیگران، { -bar } را در پاسخ به پیامشان بفرست.
bar-nobody = برای محروم کردن کسی از بازی‌های گروه، { -bar } را در پاسخ به پیامش بفرست.
unbar-whom = این‌ها محروم‌اند. چه کسی دوباره بازی کند؟
unbar-nobody = اینجا کسی محروم نیست.
bar-stranger = یک نفر
barred = از این پس { $name } نمی‌تواند در این گروه میز باز کند، بنشیند یا حدس بزند. بازی در جریان ادامه دارد. { -unbar } آن را برمی‌دارد.
unbarred = حالا { $name } دوباره می‌تواند اینجا بازی کند.
setting-erase = پاک کردن سوابق…
confirm-erase = <b>سوابق این گروه پاک شود؟</b> بازی‌های تمام‌شده، حدس‌ها، دستاوردها، شب‌ها و فصل‌هایش پاک می‌شود، حتی از { -stats } هر نفر. تنظیمات می‌ماند و به گروه می‌گویم کار چه کسی بود. برگشت‌پذیر نیست.
button-erase = بله، پاک کن
records-erased = سوابق این گروه را { $name } پاک کرد. همه از نو شروع می‌کنند.
refused-barred = ادمین‌های این گروه تو را از بازی‌هایش محروم کرده‌اند.
refused-bar-admin = ادمین را نمی‌شود محروم کرد.
refused-bars-full = هر گروه حداکثر ۱۰۰ نفر را محروم می‌کند. اول یکی را آزاد کن.
refused-not-barred = این شخص محروم نیست.
refused-in-play = یک بازی یا شب بازی در جریان است. وقتی تمام شد سوابق را پاک کن.

## A standing night, and the group’s time zone

command-group-timezone = منطقهٔ زمانی گروه
button-every-week = هر هفته
button-not-this-week = این هفته نه
button-change = تغییر…
button-night-long = شب بلند: روشن
button-night-short = شب بلند: خاموش
button-skip-night = لغو همین یک شب
button-end-series = پایان برنامهٔ هفتگی
button-take-over = به عهده می‌گیرم
button-night-done = تمام
button-show-night = نشانش بده
words-unused = این دستور کلمه‌ای بعد از خودش نمی‌گیرد، پس از آن‌ها استفاده نکردم.
zone-ask = 🌍 این گروه در کدام منطقهٔ زمانی است؟ در پاسخ به همین پیام نام یک شهر بزرگ نزدیک را بنویس، یا بفرست { $command }
zone-is = 🕒 منطقهٔ زمانی این گروه: { $name }. آنجا الان { $weekday }، ساعت { $time } است.
night-local-time = روز { $weekday }، { $date }، ساعت { $time } ({ $zone })
night-ahead = یک شب بازی در پیش است:
night-moved = شب بازی زمان تازه‌ای دارد:
night-untimed = شب بازی دیگر زمان مشخصی ندارد: هر وقت میزبان بخواهد شروع می‌شود. جایت محفوظ است.
night-are-you-here = حاضری؟ فقط کسانی که جواب بدهند بازی می‌کنند.
night-asking-untimed = فقط کسانی که ✓ دارند بازی می‌کنند: اگر حاضری «{ button-join }» را بزن.
night-one-table = برای دور مقدماتی تعداد کم است، پس حاضران یک بازی معمولی می‌کنند.
standing-title = 🌙 <b>شب بازی، هر { $weekday } ساعت { $time } ({ $zone })</b>
standing-next = بعدی: { $time }. یک بار ثبت‌نام کن تا هر هفته باشی.
standing-ahead = شب بازی هفتگی بعدی:
standing-regular = از بازیکنان ثابتی: سه ساعت پیش از هر شب یادت می‌اندازم. بعدی:
standing-reminder = شروع شب بازی هفتگی‌ات: { $time }. ده دقیقه قبلش می‌پرسم حاضری یا نه.
standing-away = پس این هفته نه. هنوز از بازیکنان ثابتی. اگر توانستی بیایی، در گروه «{ button-join }» را بزن.
standing-lapsed = سه شب پشت سر هم نیامدی، پس دیگر یادآوری نمی‌کنم. برای برگشتن، در گروه «{ button-join }» را بزن.
standing-changes = <b>شب هفتگی.</b> این دکمه‌ها فقط شب بعدی را جابه‌جا می‌کنند:
standing-yours = حالا شب هفتگی با توست.
standing-confirm-end = فقط همین شب لغو شود یا برنامهٔ هفتگی تمام شود؟ به همهٔ ثبت‌نام‌شده‌ها خبر می‌دهم.
standing-skipped = شب بازی این هفته برگزار نمی‌شود. هفتهٔ بعدش برمی‌گردد.
standing-ended = شب بازی هفتگی تمام شد: این یکی لغو شد و دیگر تکرار نمی‌شود.
standing-deserted = سه شب پشت سر هم تعداد برای بازی کم بود، پس شب بازی هفتگی تمام شد.
refused-standing-taken = اینجا یک شب هفتگی هست. صاحبش یا ادمین می‌تواند تغییرش بدهد.
refused-past-next-week = این‌طور به شب هفتهٔ بعد می‌رسد. بهتر است همین یکی را لغو کنی.
refused-time-unreadable = روز و ساعت را نفهمیدم. مثلاً بنویس «جمعه 20:00»، «فردا ساعت 8 شب» یا «8 ژانویه 19:30».
refused-time-no-hour = ساعتش را پیدا نکردم. اضافه‌اش کن، مثل «جمعه 20:00».
refused-time-which-half = صبح یا شب؟ ساعت را 24 ساعته بنویس، مثل 08:00 یا 20:00.
refused-time-which-day = این می‌تواند بیش از یک روز باشد. تاریخ را بنویس، مثل «8 ژانویه 20:00».
refused-time-no-such = چنین تاریخ یا ساعتی وجود ندارد.
refused-time-past = آن زمان گذشته است. روزی را بگو که هنوز نرسیده.
refused-time-clocks-change = آن شب ساعت‌ها عوض می‌شود و این زمان یا نیست یا دو بار می‌آید. زمان دیگری انتخاب کن.
refused-zone-unknown = منطقهٔ زمانی‌ای با این نام نمی‌شناسم. نام کشور، پایتخت یا بزرگ‌ترین شهرش را بنویس، مثل تهران.
refused-zone-several = آنجا بیش از یک منطقهٔ زمانی دارد. یک شهر بزرگ در منطقهٔ خودت را بگو.

## What people type for a time

typed-today = امروز, امشب
typed-tomorrow = فردا, فرداشب
typed-day-after = پس‌فردا, پسفردا
typed-next = آینده, بعد, بعدی
typed-every = هر
typed-at = ساعت
typed-hours = تمام
typed-morning = صبح, بامداد
typed-afternoon = عصر, بعدازظهر, بعد از ظهر
typed-evening = شب, امشب, فرداشب
typed-filler = روز, این, همین
typed-weekdays = دو شنبه; سهشنبه; چهار شنبه; پنج شنبه; آدینه; شنبه; یک شنبه

## Statistics

stats = <b>{ $name } در این گروه</b>
stats-everywhere = <b>{ $name }، سر همهٔ میزها</b>
stats-none = هنوز بازی تمام‌شده‌ای نیست.
stats-rating = امتیاز: { $points }
stats-games = بازی: { $games } · قهرمانی: { $titles }
stats-streak = برد پیاپی: { $streak } · رکورد: { $best }
stats-bluffs = اعلام‌های بلوف: { $part } از { $whole } ({ $percent }٪)
stats-through = بلوف‌هایی که گرفت: { $part } از { $whole } ({ $percent }٪)
stats-challenges = مچ‌گیری‌های درست: { $part } از { $whole } ({ $percent }٪)
stats-nemesis = رقیب دیرینه: { $name }، که { $count } داغ زده
stats-computers = <b>با ربات‌ها</b>
stats-achievements = <b>دستاوردها: { $count } از { $all }</b>
top-all-time = <b>از ابتدا</b>
top-month = <b>این ماه</b>
top-computers = <b>با ربات‌ها</b>
top-nights = <b>شب‌های برده</b>
top-line = { $place } { $name }: امتیاز { $points } · { $titles } برد از { $games } بازی
top-provisional = { $mark } موقت: کمتر از { $games } بازی
top-none = هنوز کسی رتبه ندارد. یک بازی را تمام کنید!

## Settings

settings = <b>قوانین میز و تنظیمات</b>
settings-note = <i>ادمین‌ها با یک لمس تغییر می‌دهند. قوانین تازه از میز بعدی اجرا می‌شود. پاک‌سازی، اعلام‌های هر دور را پس از آمدن در نتیجهٔ آن حذف می‌کند.</i>
settings-topics = در { $count } تاپیک می‌شود میز باز کرد.
settings-private = اینجا به چه زبانی حرف بزنیم؟ گروه‌ها تنظیم خودشان را دارند.
setting-rising-on = اعلام: صعودی
setting-rising-off = اعلام: آزاد
setting-exact-on = راست: دقیق
setting-exact-off = راست: دست‌کم
setting-faces-on = جزئیات: با خال
setting-faces-off = جزئیات: بی‌خال
setting-strikes = داغ: { $count }
setting-turn-seconds = زمان: { $clock }
setting-admins-open-on = میز: ادمین‌ها
setting-admins-open-off = میز: همه
setting-most-seats = صندلی: { $count }
setting-computers-on = ربات: روشن
setting-computers-off = ربات: خاموش
setting-pictures-on = تصویر: روشن
setting-pictures-off = تصویر: خاموش
setting-tidy-on = پاک‌سازی: روشن
setting-tidy-off = پاک‌سازی: خاموش
setting-late-seats-on = ورود دیر: روشن
setting-late-seats-off = ورود دیر: خاموش
setting-language = زبان: { $language }
setting-follow-app = مثل برنامه‌ام
setting-topic-only = بازی فقط در این تاپیک
setting-topic-all = همهٔ تاپیک‌ها آزاد
setting-topic-allow = این تاپیک آزاد
setting-topic-bar = این تاپیک ممنوع

## Other replies

unseat-whom = چه کسی از سر میز بلند شود؟
confirm-end = یک ادمین ناشناس می‌خواهد بازی تمام شود. اگر هنوز در بازی هستی، باخت به نام تو ثبت می‌شود؛ پس تأیید کن.
quit-which = از کدام میز می‌روی؟ اگر بازی شروع شده باشد، راه برگشتی نیست.
quit-sure = از بازیِ <b>{ $title }</b> می‌روی؟ اگر شروع شده باشد، راه برگشتی نیست.
stayed = جایت محفوظ است.
watching = میز بعدی که اینجا باز شد، در پی‌وی خبرت می‌کنم.
watching-unreachable = ربات را باز کن و استارت بزن تا میز بعدی که اینجا باز شد، در پی‌وی خبرت کنم.
next-game = همین الان یک میز باز شد. بیا بنشین!
forget = <b>فراموشت کنم؟</b> نام، آمار، دستاوردها و بازی‌هایت با ربات‌ها را پاک می‌کنم و از همهٔ میزها بیرون می‌روی. در بازی‌های دیگران نامت «{ forgotten }» می‌شود. این کار برگشت ندارد.
forget-done = نام و سابقه‌ات پاک شد. اگر دوباره پیام بدهی یا بازی کنی، از صفر شروع می‌کنی.
forget-kept = چیزی پاک نشد.
refused-banned = گردانندهٔ این ربات تو را مسدود کرده است. { -mydata } و { -forgetme } هنوز کار می‌کنند.
table-cleared = میز جمع شد.
no-games = سر هیچ میزی نیستی.
private-chatter = من فقط دکمه و دستور می‌فهمم. برای بازی‌هایت { -dice } و برای راهنما { -help } را بفرست.
departure = این ربات خصوصی است، پس می‌روم. برای ماندنم، گرداننده‌اش می‌تواند { $id } را به ALLOWED_CHATS اضافه کند.
banned-group = گردانندهٔ این ربات این گروه را مسدود کرده است، پس می‌روم.
mydata = این همهٔ چیزی است که دربارهٔ تو نگه داشته‌ام، جز تاس‌های پنهانِ بازی‌های در جریان. برای پاک کردن: { -forgetme }

## Refusals: each is a toast, or the reply to a command

refused-slow-down = کمی آرام‌تر!
asked-again = همین الان این را خواستی. تا یک دقیقهٔ دیگر نسخهٔ تازه را می‌فرستم.
tap-again = دو بار پشت هم زدی. اگر منظورت همین بود، دوباره بزن.
fault = مشکلی از سمت من پیش آمد و چیزی تغییر نکرد. دوباره امتحان کن.
refused-game-over = آن بازی تمام شده.
refused-not-seated = تو سر این میز نیستی.
refused-already-out = از این بازی بیرون رفته‌ای.
refused-not-your-move = نوبت تو نیست.
refused-out-of-date = این دکمه قدیمی شده.
refused-box-taken = جعبه را گرفته‌ای: تاس‌هایت در پی‌وی است.
refused-box-not-taken = اول «{ button-bluff }» یا «{ button-take }» را بزن.
refused-top-call = بالاتر از این اعلام نداریم. فقط می‌توانی بگویی «{ button-bluff }»
refused-no-roll-left = پرتابی برایت نمانده. دستت را اعلام کن.
refused-all-kept = هر پنج تاس را نگه داشته‌ای. یکی را آزاد کن یا اعلام کن.
refused-illegal-call = اعلامت باید از قبلی بالاتر باشد.
refused-still-playing = تا وقتی در بازی هستی، فقط کسی را می‌توانی بیرون کنی که نوبتش را از دست داده یا از گروه رفته.
refused-unreadable = نمی‌توانم این میز را بخوانم. یک بازیکن یا ادمین می‌تواند با دستور endgame جمعش کند.
refused-no-hint = راهنمایی فقط برای بازی تک‌نفره با ربات‌هاست.
refused-nobody-to-unseat = او سر این میز بازی نمی‌کند.
refused-table-live = اینجا یک میز باز هست.
refused-as-channel = وقتی با نام کانال یا ناشناس پیام می‌دهی، نمی‌شناسمت. «{ button-join }» را بزن تا با نام خودت بنشینی.
refused-no-table = اینجا هنوز میزی نیست.
refused-lobby-closed = آن میز بسته شده.
refused-game-begun = بازی شروع شده. به بعدی برس!
refused-too-late = بازی شروع شده و برای نشستن دیر است. به بعدی برس!
refused-no-late-seats = بازی شروع شده و ورود دیر ندارد. به بعدی برس!
refused-pause-used = تنها مکث این بازی‌ات را استفاده کرده‌ای.
refused-pause-needless = لازم نیست: مکث برای بازیِ در جریانی است که وقت نوبتش کمتر از یک ساعت باشد.
refused-not-paused = الان در مکث نیستی.
refused-already-seated = تو که سر میز هستی.
refused-table-full = میز پر است.
refused-too-few = دست‌کم دو بازیکن لازم است.
refused-too-many-tables = سر بیشترین تعداد میز ممکن نشسته‌ای. اول یکی را ترک کن.
refused-night-running = اینجا شب بازی در جریان است. به بازی بعدی برس!
refused-night-ahead = یک شب بازی در پیش است. دستور gamenight نشانش می‌دهد.
refused-night-begun = شب بازی شروع شده است.
refused-night-closed = آن شب بازی تمام شده است.
refused-night-too-few = شب بازی دست‌کم چهار نفر می‌خواهد.
refused-night-time = شب بازی را می‌شود از پنج دقیقه تا 60 روز بعد گذاشت.
refused-night-has-time = این شب بازی سر وقتش خودش شروع می‌شود.
refused-not-in-night = در این شب بازی نیستی.
refused-not-host = این کار فقط از میزبان یا ادمین برمی‌آید.
refused-not-host-yet = بازی را میزبان یا ادمین شروع می‌کند. بعد از دو دقیقه، هر که سر میز است می‌تواند.
refused-not-admin = این کار فقط از ادمین برمی‌آید.
refused-unchecked = تلگرام به سؤالم دربارهٔ این گروه جواب نداد. دوباره امتحان کن.
refused-groups-only = این مال گروه است. مرا به گروهی اضافه کن و آنجا امتحان کن.
refused-private-only = این فقط در پی‌وی کار می‌کند.
refused-admins-open = در این گروه فقط ادمین‌ها میز باز می‌کنند.
refused-may-not-write = اینجا فقط کسانی بازی می‌کنند که اجازهٔ نوشتن در این گروه را دارند.
refused-unseated = تو را از این میز بلند کرده‌اند. به بعدی برس!
refused-wrong-topic = در این تاپیک نمی‌شود میز باز کرد.
refused-no-computers = این گروه بدون ربات بازی می‌کند.
refused-solo-live = اینجا یک بازی در جریان داری. برای دیدنش { -dice } و برای رها کردنش { -leave } را بفرست.
