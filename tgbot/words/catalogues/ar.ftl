### Arabic. Model-translated from en.ftl, whose comments say where each entry is shown.
### A call is «إعلان», a bluff «خدعة», a strike «لسعة». Verbs show gender, so players are named and
### addressed through nouns and unvowelled endings. Digits are Latin, as on the dice. Begin a toast,
### pop-up or profile text with an Arabic word: that sets its direction.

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

language-name = العربية
direction = rtl

## Hands

rank-five-of-a-kind = خماسية
rank-four-of-a-kind = رباعية
rank-full-house = فول هاوس
rank-high-straight = ستريت كبير
rank-low-straight = ستريت صغير
rank-three-of-a-kind = ثلاثية
rank-two-pair = زوجان
rank-one-pair = زوج
rank-runt = لا شيء

## Times, names and titles

seconds =
    { $count ->
        [zero] { $count } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
    }
minutes =
    { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
hours =
    { $count ->
        [zero] { $count } ساعة
        [one] ساعة واحدة
        [two] ساعتان
        [few] { $count } ساعات
        [many] { $count } ساعة
       *[other] { $count } ساعة
    }
days =
    { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
nameless = بلا اسم
forgotten = شخص لعب سابقًا
nameless-group = مجموعتك
solo-title = Bluff & Burn
friends-title = طاولة { $name }

## Buttons

button-new = فتح طاولة
button-join = انضمام
button-leave = مغادرة
button-how = كيف نلعب
button-rising = الإعلان: تصاعدي
button-free = الإعلان: حر
button-add = إضافة روبوت
button-remove = إزالة { $name }
button-quick-on = لعبة سريعة: نعم
button-quick-off = لعبة سريعة: لا
button-start = بدء اللعب
button-open-bot = فتح البوت
button-open-box = فتح الصندوق
button-bluff = خدعة!
button-take = أخذ الصندوق
button-mine = نردي
button-roll =
    { $count ->
        [zero] رمي { $count } حجر
        [one] رمي حجر واحد
        [two] رمي حجرين
        [few] رمي { $count } أحجار
        [many] رمي { $count } حجرًا
       *[other] رمي { $count } حجر
    }
button-make-call = إعلان اليد
button-back = رجوع
button-hands = ترتيب الأيدي
button-hint = تلميح
button-group = إلى المجموعة
button-rematch = لعبة الثأر
button-opponents = خصوم آخرون
button-all-three = الثلاثة معًا
button-solo = اللعب ضد روبوت
button-friends = اللعب في مجموعة
button-challenge = تحدي صديق
button-send = إرسال إلى صديق
button-unseat = إبعاد { $name }
button-end = إنهاء اللعبة
button-record = السجل الكامل
button-forget = نعم، أريد المحو
button-keep-me = إلغاء
button-stay = البقاء
button-watch = تنبيهي باللعبة التالية
button-pause = ⏸ استراحة { $clock }
button-resume = عدتُ

## Welcome, help and rules

welcome-group =
    <b>Bluff & Burn</b>: خمسة من أحجار نرد البوكر تدور في صندوق مغلق.
    نظرة، فرمية، فإعلان يد، صدقًا أو كذبًا. ومن يليك يصدّقك أو يصيح «{ button-bluff }»
    من يخطئ ينال لسعة، واللقب لآخر من يبقى.
welcome-private =
    <b>Bluff & Burn</b>: خمسة من أحجار نرد البوكر تدور في صندوق مغلق.
    نظرة، فرمية، فإعلان يد، صدقًا أو كذبًا. ومن يليك يصدّقك أو يصيح «{ button-bluff }»
    يمكنك تعلّمها هنا في دقيقتين، أو تحدي صديق، أو إضافتي إلى مجموعة. وفي كل حال يصلك نردك هنا.
help = <b>Bluff & Burn</b> لعبة خداع بنرد البوكر. الإعلانات أمام الجميع، ونردك يصلك على الخاص.
rules =
    من يفتتح يرمي خمسة أحجار { $rolls }، ويعلن يدًا، صدقًا أو كذبًا، ويمرّر الصندوق. ثم أمامك خياران:
    • <b>{ button-bluff }</b> دون نظر. يُكشف النرد، ومن أخطأ ينال لسعة ويفتتح جولة جديدة.
    • <b>{ button-take }</b>: نظرة، وتثبيت ما يعجبك، ورمي الباقي مرة، ثم إعلان وتمرير.
    الفوز لآخر من يبقى.
rules-rising = الإعلان التصاعدي إضافة منّا إلى اللعبة الأصلية، ويمكن للمضيف إيقافه.
in-force-rising-exact = على كل إعلان أن يفوق سابقه ويطابق النرد تمامًا.
in-force-rising-at-least = على كل إعلان أن يفوق سابقه، وهو صادق إن كان النرد مثله أو أفضل.
in-force-free-exact = أي إعلان مسموح، وعليه أن يطابق النرد تمامًا.
in-force-free-at-least = أي إعلان مسموح، وهو صادق إن كان النرد مثله أو أفضل.
in-force-faces = تُذكر الأوجه في الإعلان.
pace =
    { $strikes ->
        [zero] الخروج بعد { $strikes } لسعة، ومهلة الدور { $clock }.
        [one] الخروج بعد لسعة واحدة، ومهلة الدور { $clock }.
        [two] الخروج بعد لسعتين، ومهلة الدور { $clock }.
        [few] الخروج بعد { $strikes } لسعات، ومهلة الدور { $clock }.
        [many] الخروج بعد { $strikes } لسعة، ومهلة الدور { $clock }.
       *[other] الخروج بعد { $strikes } لسعة، ومهلة الدور { $clock }.
    }
pace-no-clock =
    { $strikes ->
        [zero] الخروج بعد { $strikes } لسعة.
        [one] الخروج بعد لسعة واحدة.
        [two] الخروج بعد لسعتين.
        [few] الخروج بعد { $strikes } لسعات.
        [many] الخروج بعد { $strikes } لسعة.
       *[other] الخروج بعد { $strikes } لسعة.
    }
how-rising = رمية في السر ثم إعلان يد، صدقًا أو كذبًا. من يليك يكذّبك أو يرمي مرة ويعلن يدًا أعلى.
how-free = رمية في السر ثم إعلان يد، صدقًا أو كذبًا. من يليك يكذّبك أو يرمي مرة ويعلن أي يد.
how-exact = الإعلان الصادق يطابق النرد تمامًا.
how-at-least = يصدق الإعلان إن كان النرد مثله أو أفضل.
how-strikes = من يخطئ ينال لسعة. عدد اللسعات للخروج: { $strikes }.
description = خمسة من أحجار نرد البوكر تدور في صندوق مغلق. نظرة، فرمية، فإعلان يد، صدقًا أو كذبًا: ومن يليك يصدّقك أو يكشف خدعتك. ثلاث لسعات ثم الاحتراق. يمكنك اللعب هنا ضد روبوت، أو إضافتي إلى مجموعة من صديقين إلى 20 صديقًا.
short-description = لعبة خداع بنرد البوكر للمجموعات. ثلاث لسعات ثم الاحتراق.

## The command menus

command-group-newgame = فتح طاولة
command-group-gamenight = سهرة لعب: الآن، أو بموعد مثل الجمعة 20:00
command-group-join = الجلوس إلى الطاولة
command-group-leave = ترك مقعدك
command-group-startgame = بدء اللعبة
command-group-table = عرض الطاولة من جديد
command-group-pause = إيقاف ساعتك خمس دقائق
command-group-endgame = إنهاء اللعبة (للمضيف أو المشرفين)
command-group-unseat = إخراج لاعب (للمضيف أو المشرفين)
command-group-stats = سجلك في هذه المجموعة
command-group-top = ترتيب المجموعة
command-group-nextgame = تنبيهي عند فتح الطاولة التالية
command-group-rules = القواعد والأيدي
command-group-help = ما يمكنني فعله
command-group-settings = قواعد الطاولة واللغة (للمشرفين)
command-private-start = البدء أو العودة إلى لعبتك
command-private-newgame = اللعب ضد روبوت
command-private-invite = اللعب مع صديق عبر رابط
command-private-dice = ألعابك ونردك
command-private-pause = إيقاف ساعتك خمس دقائق
command-private-leave = مغادرة لعبة
command-private-stats = سجلك
command-private-forgetme = محو اسمي وسجلاتي
command-private-mydata = الحصول على نسخة من بياناتي
command-private-rules = القواعد والأيدي
command-private-settings = اللغة
command-private-help = ما يمكنني فعله

## The lobby

lobby-opened = <b>طاولة Bluff & Burn بدعوة من { $name }</b>
lobby-opened-anonymously = <b>طاولة Bluff & Burn بدعوة من الإدارة</b>
lobby-waiting = { $name } (بانتظار فتح البوت…)
lobby-lost = { $name } (يتعذر التواصل)
lobby-empty = كل المقاعد شاغرة.
lobby-length =
    { $minutes ->
        [zero] تستغرق اللعبة نحو { $minutes } دقيقة.
        [one] تستغرق اللعبة نحو دقيقة.
        [two] تستغرق اللعبة نحو دقيقتين.
        [few] تستغرق اللعبة نحو { $minutes } دقائق.
        [many] تستغرق اللعبة نحو { $minutes } دقيقة.
       *[other] تستغرق اللعبة نحو { $minutes } دقيقة.
    }
lobby-length-turns =
    { $turns ->
        [zero] تستغرق اللعبة نحو { $turns } دور.
        [one] تستغرق اللعبة نحو دور واحد.
        [two] تستغرق اللعبة نحو دورين.
        [few] تستغرق اللعبة نحو { $turns } أدوار.
        [many] تستغرق اللعبة نحو { $turns } دورًا.
       *[other] تستغرق اللعبة نحو { $turns } دور.
    }
lobby-invited = حان وقت الثأر! { $names }، هل نعيدها؟
lobby-needs-players = <i>زر «{ button-join }» يحجز مقعدك. يلزم لاعبان على الأقل.</i>
lobby-ready = <i>حين يكتمل الجمع، فزر «{ button-start }» بيد { $name }.</i>
lobby-started = <b>اللعبة جارية.</b>
lobby-closed = أُغلقت هذه الطاولة.
lobby-idle = لم يبدأ أحد اللعبة، فأُغلقت الطاولة.
invitation = { $names }: النرد يصل على الخاص. لحجز المقعد يلزم فتح البوت وبدء المحادثة معه.
seated = مقعدك محجوز. نردك يصلك هنا، والباقي يجري في المجموعة.
seated-late = بدأت تلك اللعبة من دونك. كل شيء جاهز للتالية.
seated-late-young = بدأت اللعبة دونك، لكن الوقت لم يفت. الأمر { -join } في المجموعة يحجز لك مقعدًا متأخرًا.
called-back = توفّر مكان الآن: بدأت لعبتك!
join-there = يمكنني الآن إرسال النرد إليك. لحجز مقعد يلزم الرجوع إلى المجموعة والضغط على <b>انضمام</b>.
invite-send = هذا الرابط لمن تريد اللعب معه: { $link }
invite-shared = أتحداك في Bluff & Burn. هل تعرف متى أكذب؟
invite-next = <i>سأخبرك حين يجلس أحد.</i>
invite-arrived = معنا الآن { $name }! حين يكتمل الجمع، فزر «{ button-start }» بيدك.
invite-seated = على الطاولة: { $names }
invite-awaited = في الانتظار: { $names }
invite-rematch = دعوة من { $name } إلى مباراة ثأر. ما رأيك؟
invite-shortened = صار وقت الدور أقصر بقرار من { $name }. إن أمكنك اللعب الآن، فزر «{ button-join }» يعيد مقعدك.
invite-gone = انتهت صلاحية هذه الدعوة، أو رابطها غير صحيح. يمكنك طلب دعوة جديدة أو إرسال دعوتك.
invite-begun = بدأت تلك اللعبة من دونك. ما رأيك بطاولة خاصة بك؟
invite-full = تلك الطاولة ممتلئة. ما رأيك بطاولة خاصة بك؟
invite-unseated = سحب المضيف مقعدك من تلك الطاولة.
joined = مقعدك محجوز. نردك يصلك على الخاص.
left = غادرت الطاولة.
started = فليبدأ الخداع!
done = تم.
invite-joined = المقعد لك. سأخبرك حين يأتي دورك.
invite-must-rejoin = صار الوقت أقصر، فعلى ضيوفك ضغط «{ button-join }» من جديد.
invite-clock-changed = صار وقت الدور أقصر للتو. بعد مراجعته، زر «{ button-join }» يحجز مقعدك.
invite-turned-away = سُحب المقعد، ولا عودة إلى هذه الطاولة.
invite-one-at-a-time = لديك طاولة مفتوحة. بعد بدئها أو مغادرتها يمكنك طلب الثأر.
start-missing = ما زلنا بانتظار: { $names }. ضغطة أخرى على «{ button-start }» ونبدأ دون انتظار.
start-lost = لا أستطيع مراسلة { $names }.
start-anyway = انقر «{ button-start }» مجددًا للبدء رغم ذلك.
queued = لديّ الآن أقصى ما أستطيع من الألعاب، فهذه تنتظر دورها. ستبدأ من تلقاء نفسها، وسأناديك.
queue-place = رقمها عند دخول قائمة الانتظار: { $place }.

## The game, in the group

begun = <b>بدأت اللعبة!</b>
learn-game = خمسة أحجار تدور في صندوق مغلق. من يحمله يرمي في السر ويعلن يدًا، صدقًا أو كذبًا. ومن يليه يصيح «{ button-bluff }» أو يأخذ الصندوق. من يخطئ ينال لسعة.
diced = الافتتاح لأعلى حجر: { $throws }
diced-again = تعادل! { $throws }
sealed = النرد مختوم، ويمكن التحقق منه بعد اللعبة.
fingerprint = بصمة المفتاح: { $hash }
opens = افتتاح الجولة { $round } بيد { $name }.
opens-in-private = افتتاح الجولة { $round } بيد { $name }: نردك على الخاص.
opening-call = إعلان { $name }: <b>{ $hand }</b>
call = إعلان { $name }: <b>{ $hand }</b> (تثبيت { $kept }، رمي { $rolled })
believe = { $name }، صدق أم خدعة؟
if-taken = إن أخذت الصندوق فعليك إعلان «{ $hand }» أو أعلى.
if-taken-last = إن أخذت الصندوق فعليك إعلان «{ $hand }».
if-taken-free = إن أخذت الصندوق فلك إعلان أي يد.
if-taken-top = لا يد أعلى منها، فليس أمامك إلا «{ button-bluff }»
learn-answer = <i>مع «{ button-bluff }» يُكشف النرد، ومن أخطأ ينال لسعة. ومع «{ button-take }» يسقط حقك في التحدي، ولك نظرة ورمية واحدة.</i>
took = انتقل الصندوق إلى { $name }.
status = <b>الجولة { $round }</b>
holding = الصندوق مع { $name }.
challenged = إعلان { $caller }: { $hand }. <b>وردّ { $challenger }: خدعة!</b>
challenged-by-clock = إعلان { $caller }: { $hand }. انتهى الوقت، <b>فصار ردّ { $challenger }: خدعة</b>.
verdict-true = <b>الإعلان صادق.</b>
verdict-bluff = <b>كانت خدعة!</b>
verdict-better = <b>كانت خدعة!</b> النرد أفضل من الإعلان، لكن المطابقة التامة شرط.
missed = انتهى وقت { $name }.
struck = لسعة من نصيب { $name }: { $strikes }
out-struck = احترقت أوراق { $name }، وانتهى المشوار.
out-missed = فات دوران متتاليان على { $name }، وانتهى المشوار.
out-left = انتهى مشوار { $name } بالانسحاب.
out-unseated = تم إخراج { $name } من الطاولة.
out-excused = لا ردّ من { $name }: خروج بلا خسارة.
voided = أُلغيت الجولة، ويبقى الصندوق مغلقًا.
new-host = الاستضافة الآن عند { $name }.
late-offer = للواصلين الآن: الأمر { $command } يحجز مقعدًا متأخرًا ما دامت اللعبة في أولها.
late-waiting = 🪑 { $names }: الجلوس مع بداية الجولة التالية، إلا إذا خرج أحد قبلها أو صار على بُعد لسعة من الخروج.
late-unreachable = 🪑 { $names }: النرد يصل في الخاص. للجلوس يلزم فتح البوت وضغط زر البدء هناك.
late-missed = { $names }: للأسف، فات وقت الانضمام إلى هذه اللعبة.
came-late = 🪑 مقعد متأخر من نصيب { $name }: { $strikes }
late-next-round = مقعدك مع بداية الجولة التالية إن لم يفت الوقت. نردك يصلك في الخاص.
late-seated = مقعدك جاهز! لسعاتك بعدد لسعات أكثر اللاعبين. نردك يصلك هنا حين يأتي دورك.
paused = ⏸ استراحة باسم { $name } أقصاها { $clock }. اللعب مستمر، ولا انتظار إلا إذا وصل الدور.
paused-mover = ⏸ استراحة لـ{ $name } حتى { $clock }. الدور لصاحب الاستراحة، لذا تنتظر الطاولة.
blocked = { $name }، لا أستطيع مراسلتك. لاستعادة نردك يلزم رفع الحظر عني وإرسال { -start } على الخاص. الوقت يمضي.
out-of-reach = لم أعد أستطيع مراسلة { $name }: تم حظري أو حُذف الحساب.
out-of-reach-clock = إلى حين العودة، لن يزيد الدور على { $clock }.
moved-to-private = لم أعد أستطيع الكتابة في المجموعة، لذا تستمر اللعبة هنا. وتُحتسب كالمعتاد.
check-in-outage = ⏸ كنت متوقفًا لبعض الوقت. عذرًا! لم يخسر أحد شيئًا بسبب ذلك.
check-in-late-start = ⏸ تأخرت في بدء هذه اللعبة. عذرًا!
check-in = هل ما زلتم هنا؟ لن تعمل الساعة حتى يجيب كل اللاعبين. من لا يجيب خلال { $clock } يخرج بلا خسارة.
champion = 🏆 <b>لقب Bluff & Burn من نصيب { $name }!</b>
score-leads = الصدارة: { $name } أمام { $rival } بنتيجة { $score }
score-level = تعادل بين { $name } و{ $rival } بنتيجة { $score }
ended-unplayed = انتهت اللعبة قبل أول إعلان، فلا لقب لأحد.
ended-walkover = لم يبقَ على هذه الطاولة منافس.
ended-computers = لم يبقَ إلا الروبوتات، فانتهت اللعبة بلا لقب.
ended-abandoned = انصرف الجميع، فانتهت اللعبة بلا لقب.
ended-stopped = أُنهيت اللعبة بلا لقب.
ended-unanswered = الحاضرون أقل من لاعبَين، لذا أُغلقت اللعبة. ولن تُحتسب لأحد.
ended-cut-off = لم أعد أستطيع الكتابة على هذه الطاولة، فأُغلقت بلا لقب.
ended-idle = مرّ أسبوع بلا حركة، فأُغلقت اللعبة.
ended-losers =
    { $count ->
        [zero] الخسارة من نصيب كلٍّ من { $names }.
        [one] الخسارة من نصيب { $names }.
        [two] الخسارة من نصيب كلٍّ من { $names }.
        [few] الخسارة من نصيب كلٍّ من { $names }.
        [many] الخسارة من نصيب كلٍّ من { $names }.
       *[other] الخسارة من نصيب كلٍّ من { $names }.
    }

## A turn, in private

your-move = دورك
roll-count = الرمية { $roll } من { $rolls }
to-beat = المطلوب أعلى من: { $hand }
last-call = آخر إعلان: { $hand }
believe-private = صدق أم خدعة؟
keep-or-release = لمسة على الحجر تثبّته أو تحرّره.
learn-open = <i>لا يراها غيرك. يمكنك رمي الأحجار الحرة طلبًا ليد أفضل، أو الإعلان الآن.</i>
learn-roll = <i>لك رمية واحدة. ستعرف الطاولة عدد الأحجار المثبّتة، لا أوجهها.</i>
make-your-call = ما إعلانك؟ علامة ✓ للصدق، وما سواها خدعة.
every-call-bluffs = كل إعلان الآن خدعة. المهم ألا يفضحك وجهك.
learn-call = <i>الإعلانات مرتبة من الأدنى إلى الأعلى. لا تضرك الخدعة إلا إذا كشفها من يليك.</i>
you-passed = النرد الذي مرّرته: { $dice }
you-called = إعلانك: <b>{ $hand }</b>. والدور على { $name }.
over-to = الدور على { $name }.
you-challenged = قلت: «{ button-bluff }»
turn-over = انتهى هذا الدور.
nudge = ⏳ الباقي { $clock }! تفويت الدور يكلّف لسعة. ضاعت الأزرار؟ الأمر { -dice } يعيدها.
nudge-last = ⏳ الباقي { $clock }! تفويت هذا الدور يعني الخروج. ضاعت الأزرار؟ الأمر { -dice } يعيدها.
nudge-forced = ⏳ الباقي { $clock }! بعدها أقول عنك «{ button-bluff }»
waiting-for = الدور على { $name }.
you-are-out = <b>انتهى مشوارك في هذه اللعبة.</b>
result-to-come = سأخبرك بمن يفوز.
you-host = استضافة هذه الطاولة لك الآن.
paused-you = ⏸ توقفت ساعتك لمدة { $clock }. أي حركة منك تنهي الاستراحة، ولك واحدة فقط في كل لعبة.
not-held = لم يصلك الصندوق في هذه الجولة.
as-last-seen = هكذا كان النرد في آخر نظرة لك.
taken = الصندوق معك.
called = تم إعلانك.
challenge-made = وقع التحدي! نفتح الصندوق…
pause-left = ساعتك متوقفة: الباقي { $time }.
resumed = أهلًا بعودتك!

## Computer players

character-gentle = 🤖 بيب
character-sound = 🤖 مارلو
character-solved = 🤖 فيسبر
opponents = <b>من خصمك اليوم؟</b>
about-gentle = { $name } جديد هنا، ويصدّق الجميع.
about-sound = { $name } يحفظ الاحتمالات.
about-solved = { $name } فكّت سرّ اللعبة.
talk = { $name }: <i>«{ $line }»</i>
talk-gentle-calls-1 = هل هذه يد جيدة؟ ليتها جيدة.
talk-gentle-calls-2 = يا لحلاوة خشخشتها!
talk-gentle-calls-3 = دورك! على مهلك.
talk-gentle-wins-1 = أوه! أنا فعلت هذا؟ آسف!
talk-gentle-wins-2 = ستفرح أمي حين أخبرها.
talk-gentle-wins-3 = حظ المبتدئين، صدقًا.
talk-gentle-loses-1 = آخ. لعبة موفقة!
talk-gentle-loses-2 = ما أكثر ما تعلمته اليوم.
talk-gentle-loses-3 = أليس الجو حارًا هنا؟
talk-sound-calls-1 = هذا ما عندي، والقرار لك.
talk-sound-calls-2 = رأيت نردًا أسوأ في مدن أجمل.
talk-sound-calls-3 = الكرة في ملعبك.
talk-sound-wins-1 = الحساب لا يخون.
talk-sound-wins-2 = لا شيء شخصي.
talk-sound-wins-3 = راودني حدس، ثم حسبتها.
talk-sound-loses-1 = لو عادت للعبتها كما هي.
talk-sound-loses-2 = تجري الأحجار بما لا يشتهي اللاعب.
talk-sound-loses-3 = سجّلتها عندي.
talk-solved-calls-1 = على مهلك في التفكير يا روحي.
talk-solved-calls-2 = وهل أكذب عليك أنا؟
talk-solved-calls-3 = كلا الجوابين يناسبني.
talk-solved-wins-1 = كما توقعت.
talk-solved-wins-2 = ما أجمل احتراقك.
talk-solved-wins-3 = لم يكن لديك خيار أصلًا.
talk-solved-loses-1 = مجرد خطأ في التقريب.
talk-solved-loses-2 = هنيئًا لك. كان ذلك في حسابي.
talk-solved-loses-3 = يا له من تغيير منعش.
hint-odds = فرصتك في تجاوز الإعلان بالأحجار المثبّتة الآن: { $odds }.
hint-challenge = لو كانت { $name } مكانك لقالت «{ button-bluff }»
hint-take = لو كانت { $name } مكانك لأخذت الصندوق.
hint-call = لو كانت { $name } مكانك لأعلنت «{ $hand }».
hint-keep = لو كانت { $name } مكانك لثبّتت { $dice } ورمت الباقي.
hint-roll-all = لو كانت { $name } مكانك لرمت الخمسة.
coach = المدرّبة

## The recap

recap = <b>ما جرى حقًا</b>
award-bluff =
    🎭 <b>أجرأ خدعة:</b> { $name }
    النرد { $dice }، والإعلان { $hand }، وانطلت على { $believer }.
award-challenge =
    🔍 <b>أذكى تحدٍّ:</b> { $challenger }
    النرد { $dice }، وإعلان { $name }: { $hand }.
recap-achievement = 🏅 <b>{ $badge }</b> ({ $how }): { $names }
recap-cut = … الجولات السابقة في السجل الكامل.
recap-round = — الجولة { $round } —
recap-true = { $name }: النرد { $dice }، والإعلان { $hand } ✓
recap-bluff = { $name }: النرد { $dice }، والإعلان { $hand } 🎭
recap-challenge = ردّ { $name }: خدعة!
recap-seed = المفتاح وراء كل رمية: { $seed }
record = السجل الكامل للعبة، وفيه كل ما يلزم للتحقق من نردها.
record-sent = السجل على الخاص.

## Achievements: each one's name, and how it is earned

achievement-crowned = التتويج
earned-crowned = الفوز بلعبة
achievement-fireproof = ضد النار
earned-fireproof = الفوز بلا لسعة مع اجتياز ثلاثة كشوف
achievement-phoenix = العنقاء
earned-phoenix = الفوز بعد بلوغ حافة الاحتراق قبل أن يُلسع غيرك
achievement-honest-face = وجه الصدق
earned-honest-face = الفوز بخمسة إعلانات أو أكثر، كلها صادقة
achievement-born-liar = مكر الثعالب
earned-born-liar = الفوز بثلاثة إعلانات أو أكثر، كلها خدع
achievement-last-of-many = آخر الصامدين
earned-last-of-many = الفوز على طاولة من ستة أو أكثر
achievement-giant-killer = قهر العمالقة
earned-giant-killer = الفوز على أقوى روبوت
achievement-thin-air = من الحبة قبة
earned-thin-air = تمرير فول هاوس أو أعلى وليس معك أكثر من زوج
achievement-sandbagger = ماء تحت تبن
earned-sandbagger = تمرير إعلان أقل مما معك
achievement-hot-potato = كرة النار
earned-hot-potato = أخذ خدعة وتمريرها بلا رمي ولا انكشاف
achievement-alchemist = الخيمياء
earned-alchemist = تحويل خدعة برمية إلى رباعية صادقة أو أعلى
achievement-clean-slate = صفحة جديدة
earned-clean-slate = أخذ الصندوق ورمي الخمسة وإعلان ستريت صادق أو أعلى
achievement-read-them-and-weep = الخبر اليقين
earned-read-them-and-weep = إعلان خماسية وكشفها
achievement-too-modest = تواضع زائد
earned-too-modest = نيل لسعة لأن نردك أفضل من إعلانك
achievement-lie-detector = كاشف الكذب
earned-lie-detector = ثلاثة تحديات أو أكثر في لعبة، كلها صائبة
achievement-house-of-cards = بيت من ورق
earned-house-of-cards = كشف الأخيرة من ثلاث خدع متتالية
achievement-hat-trick = هاتريك
earned-hat-trick = الفوز بثلاث ألعاب متتالية
achievement-sweet-revenge = حلاوة الثأر
earned-sweet-revenge = إخراج خصمك اللدود
achievement-regular = من أهل الدار
earned-regular = خوض 25 لعبة
achievement-mind-reader = قارئ الأفكار
earned-mind-reader = خمسة تخمينات صائبة متتالية في لعبة واحدة
achievement-not-fooled = لا يُخدع
earned-not-fooled = الشك في ثلاث خدع نجحت في لعبة واحدة
achievement-armchair-expert = خبير المدرجات
earned-armchair-expert = مئة تخمين صائب

## The live table: the ways in, and why a page gets nothing

button-live = 🎲 الطاولة المباشرة
live-way-in = اللعبة كلها في شاشة واحدة: اضغط أدناه.
live-let-me-write = اسمح لي بمراسلتك، أو افتح البوت واضغط «ابدأ» هناك، لتأخذ مقعدك.
live-launch = لا أستطيع معرفة من أنت. أغلق هذه الصفحة وافتحها من جديد من تيليجرام.
live-stranger = لا توجد هنا طاولة يمكنك رؤيتها.
live-tap-first = اضغط أولًا أي زر من أزراري تحت اللعبة في المجموعة لأعرف أنك هناك، ثم حاول مرة أخرى.
live-too-many-pages = فتحت طاولات مباشرة أكثر من اللازم. أغلق واحدة.
live-busy = الطاولة المباشرة غير متاحة الآن. اللعبة مستمرة في المحادثة.

## Reads, and a month's champion

button-believe = 👍 أصدّق
button-doubt = 👎 أشك
reads-open = 👀 <i>للبقية: خمّنوا بـ 👍 أو 👎.</i>
read-believed = 👍 تخمينك: صدق. هذه ليست حركة، ويمكنك تغييره حتى يأتي الرد.
read-doubted = 👎 تخمينك: خدعة. هذه ليست حركة، ويمكنك تغييره حتى يأتي الرد.
refused-reads-closed = فات الأوان: أُغلق باب التخمين.
refused-yours-to-answer = إنه دورك! 👍 و👎 للآخرين. أجب من الصف العلوي: «خدعة!» أو الصندوق.
refused-held-the-box = كان الصندوق معك في هذه الجولة، فأنت تعرف الكثير. خمّن في الجولة التالية.
refused-no-reads = التخمينات متوقفة في هذه المجموعة.
reads-right = 👀 أصاب التخمين { $part } من { $whole }
read-along = 👀 تابع وخمّن: اضغط 👍 أو 👎 في المجموعة. يُعلن أفضل مخمّن في النهاية.
award-reader = 👀 <b>أفضل مخمّن:</b> { $names }، { $part } من { $whole }
award-fooled = 🙈 <b>الأكثر تضليلًا:</b> إعلان { $hand } من { $name } والنرد { $dice }. أخطأ التخمين { $part } من { $whole }.
month-champion = 👑 <b>لقب الشهر الماضي:</b> { $names }
stats-reads = 👀 تخمينات صائبة: { $part } من { $whole } ({ $percent }٪)
top-last-month = <b>الشهر الماضي</b>
top-readers = 👀 <b>أفضل المخمّنين</b>
top-reader = { $place } { $name }: الصائب { $part } من { $whole }
setting-reads-on = التخمين: نعم
setting-reads-off = التخمين: لا

## The coach

button-review = مراجعة
in-100 = { $number } من 100
in-100-at-most = { $number } من 100 على الأكثر
in-100-at-least = { $number } من 100 على الأقل
hint-chances = أمام خصم مثالي، يربح التحدي { $bluff }، وأخذ الصندوق { $take }.
review-sent = مراجعتك على الخاص.
review = <b>مراجعة لعبتك</b>
review-mistakes = القرارات الخاطئة: { $part } من { $whole }.
review-costliest = هذه أغلاها ثمنًا:
review-clean = ✨ أحسنت: ولا خطأ واحد! القرارات المقيَّمة: { $whole }.
review-none = لا شيء هنا يمكنني تقييمه. أقيّم قراراتك حين يكون اللعب واحدًا لواحد.
review-unsolved = لا يمكنني تقييم هذه اللعبة. أقيّم فقط الألعاب ذات الإعلان التصاعدي دون ذكر الأوجه.
review-ungraded = ردود بلا تقييم، لأن الخصم المثالي ما كان ليعلن ذلك: { $number }.
review-duels = لا تُحسب إلا جولاتك واحدًا لواحد.
review-note = <i>كل رقم هو فرصة الفوز بالجولة أمام خصم مثالي، بحسب ما كان بوسعك معرفته فقط.</i>
review-opening = كان الافتتاح لك، ومعك { $dice }.
review-holding = كان عليك تجاوز «{ $hand }»، ومعك { $dice }.
review-opened = كان إعلان { $name } في الافتتاح «{ $hand }».
review-passed = مرّرت { $dice }. وجاء إعلان { $name } «{ $hand }» بعد تثبيت { $kept } منها.
review-did-challenge = اخترت التحدي، وهذا يربح { $chance }.
review-did-take = أخذت الصندوق، وهذا يربح { $chance }.
review-did-call = أعلنت «{ $hand }»، وهذا يربح { $chance }.
review-did-keep = ثبّتّ { $dice }، وهذا يربح { $chance }.
review-did-roll-all = رميت الخمسة، وهذا يربح { $chance }.
review-did-stop = تركت رمية دون استخدام، وهذا يربح { $chance }.
review-better-challenge = أما التحدي فيربح { $chance }.
review-better-take = أما أخذ الصندوق فيربح { $chance }.
review-better-call = أما إعلان «{ $hand }» فيربح { $chance }.
review-better-lie = أما الخداع بإعلان «{ $hand }» فيربح { $chance }.
review-better-keep = أما تثبيت { $dice } ورمي الباقي فيربح { $chance }.
review-better-roll-all = أما رمي الخمسة فيربح { $chance }.
review-better-stop = أما تثبيت الخمسة فيربح { $chance }.
habit-challenges = تحدياتك: { $part } من { $whole }. اللعب المثالي في مكانك: نحو { $expected }.
habit-challenges-often = 👉 أكثر من اللازم! من يلاحظ ذلك يكفيه أن يصدق.
habit-challenges-seldom = 👉 أقل من اللازم! من يلاحظ ذلك يكذب عليك كما يشاء.
habit-bluffs = افتتاحاتك بخدعة: { $part } من { $whole }. اللعب المثالي بنردك: نحو { $expected }.
habit-bluffs-often = 👉 أكثر من اللازم! من يلاحظ ذلك سيشكّ في افتتاحاتك.
habit-bluffs-seldom = 👉 أقل من اللازم! مع نرد ضعيف، الإعلان الجريء أنفع من الصدق.
progress-scores = <b>ألعابك مع كل روبوت</b>
progress-score = أمام { $name }: صمدت أطول في { $outlasted }، وخرجت أولًا في { $behind }
progress-capped = <i>تُحسب ألعابك الأخيرة فقط: { $number }.</i>
progress = <b>ألعابك الأخيرة، واحدًا لواحد</b>
progress-cost = أمام { $name }، يكلّفك القرار الواحد في المتوسط { $chance }.
progress-shrinking = 📉 أخطاؤك تتناقص: كانت الكلفة { $chance }.
progress-growing = 📈 أخطاؤك تتزايد: كانت الكلفة { $chance }.
progress-steady = وهذا قريب مما كان من قبل.
stats-to-earn = <b>لم تُنل بعد: { $number }</b>
setting-opening-rolls = رميات الافتتاح: { $count }
rolls-three = حتى ثلاث مرات
rolls-one = مرة واحدة
in-force-one-roll = من يفتتح يرمي مرة واحدة.

## A game night

button-night-how = كيف تجري
button-later = لاحقًا…
button-no-time = بلا موعد
button-call-off = إلغاء السهرة
button-here = أنا هنا
button-next-week = الموعد نفسه الأسبوع القادم
button-split = التوزّع على طاولات
night-title = 🌙 <b>سهرة لعب</b>
night-opened = 🌙 <b>سهرة لعب بدعوة من { $name }</b>
night-needs-people = المشاركون: { $people }. يلزم أربعة، وزر «{ button-join }» للمشاركة.
night-plan-final = المشاركون: { $people }. طاولة واحدة، والنهائي مباشرة.
night-plan-heats = المشاركون: { $people }، والطاولات: { $tables }، ثم النهائي هنا.
night-plan-stages = المشاركون: { $people }، والطاولات: { $tables }، ثم تصفيات أخرى، ثم النهائي هنا.
night-plan-long = المشاركون: { $people }. ثلاث تصفيات لكل لاعب، ثم النهائي.
night-length = المدة التقريبية: { $time }.
night-time = 🕒 الموعد: { $time }. سأسأل عن الحاضرين قبله بعشر دقائق.
night-asking = 🕒 الموعد: { $time }. لا يلعب إلا من بجانبه ✓، وزر «{ button-join }» لتأكيد الحضور.
night-starts-in = المتبقي حتى البداية: { $time }.
night-how = توزّعكم القرعة على تصفيات من خمسة على الأكثر، تُلعب في الخاص معي حتى لسعتين. يتأهل بطل كل طاولة، ويلعب آخر خمسة أو أقل النهائي في المجموعة.
night-unseat-how = يُرسل هذا الأمر ردًا على أحد المسجّلين في السهرة.
night-queued = لا أتسع لمزيد من الألعاب الآن، فهذه السهرة تنتظر دورها. ستبدأ وحدها وسأناديك.
night-started = 🌙 <b>بدأت سهرة اللعب.</b>
night-closed = أُلغيت سهرة اللعب هذه.
night-too-few = لم يكفِ عدد الحاضرين للعب، فأُلغيت سهرة اللعب.
night-missed = تعذّر بدء السهرة في موعدها، فأُلغيت. أعتذر!
night-heats = 🌙 <b>التصفيات</b>
night-stage = 🌙 <b>التصفيات، المرحلة { $stage }</b>
night-final = 🌙 <b>النهائي</b>
heat-title = التصفية { $number }
final-title = النهائي
night-heats-private = <i>تُلعب التصفيات في الخاص، ويتأهل أبطالها.</i>
night-goes-through = ✅ التأهل من نصيب { $name }
night-through-left = ✖ فوز ثم انسحاب: { $name }
night-nobody-through = ✖ لم يتأهل أحد
night-winner = 🏆 <b>لقب السهرة من نصيب { $name }!</b>
night-no-winner = انتهت السهرة بلا فائز.
night-ended = أُنهيت السهرة مبكرًا بلا فائز.
night-place = مركزك: { $place } من { $all }.
night-signed-up = اسمك في سهرة اللعب. سأناديك في الخاص.
night-reminder = موعد سهرة اللعب: { $time }. هل أنت هنا؟ لا يلعب إلا من يؤكد حضوره.
night-absent = بدأت سهرة اللعب من دونك. يمكنك متابعتها في المجموعة.
night-at-heat = تصفيتك تُلعب هنا: { $names }. ويتأهل بطلها.
night-at-final = <b>أنت في النهائي!</b> يُلعب في المجموعة، ويصلك نردك هنا: { $names }.
night-at-private-final = <b>أنت في النهائي!</b> طاولة المجموعة مشغولة، لذا يُلعب هنا: { $names }.
night-through = ✅ <b>التأهل من نصيبك!</b> سأناديك حين تنتهي هذه الطاولات:
night-out = انتهت سهرتك. لوحة النتائج والنهائي في المجموعة، وسأخبرك بالفائز.
night-confirm-call-off = هل نلغي سهرة اللعب هذه؟ سأخبر كل من سجّل اسمه.
night-confirm-leave = الانسحاب من سهرة اللعب هذه؟
night-left = لم يعد اسمك في سهرة اللعب هذه.

## The live table's page

page-tagline = خمسة أحجار نرد، وصندوق مغلق، ووجه لا يفضح.
page-tables = طاولاتك
page-take-seats = تفضّلوا بالجلوس
page-seated = اللاعبون: { $count }
page-watching = المتفرجون: { $count }
page-round = الجولة { $count }
page-your-move = دورك
page-kept = تثبيت { $count }
page-passed = النرد الذي مرّرته
page-opening = نفتح الصندوق…
page-night = سهرة لعب
page-playing = قيد اللعب
page-offline = لا يوجد اتصال. نحاول من جديد…
page-unsent = ربما لم تصل ضغطتك. إن لم يتغير شيء فاضغط مرة أخرى.
page-retry = إعادة المحاولة
page-close = إغلاق
page-strikes = اللسعات: { $count }
page-out = خارج اللعبة
page-paused = في استراحة
page-awaited = في انتظار الحضور
page-through = إلى المرحلة التالية
page-emotes = التفاعلات

## A lobby's options

button-options = خيارات
lobby-asked-again = صار وقت الدور أقصر يا { $names }. زر «{ button-join }» يعيد المقعد لمن يمكنه اللعب الآن.
clock-shortened = صار وقت الدور أقصر. إن أمكنك اللعب الآن، فزر «{ button-join }» في المجموعة يعيد مقعدك.

## A long night, and a season

long-heats = 🌙 <b>التصفيات: { $stage } من { $stages }</b>
long-how = <i>تُلعب التصفيات في الخاص على النقاط. يلعب النهائي النصف الأفضل، حتى خمسة.</i>
long-points = <b>النقاط</b>
long-brackets = <i>بين القوسين: نقاط التصفيات.</i>
long-at-heat = تُلعب تصفيتك هنا: { $names }. هذه اللعبة { $stage } من { $stages }، وكلما طال بقاؤك زادت نقاطك.
long-waiting = مشاركتك في السهرة مستمرة. سأناديك حين تنتهي كل الطاولات.
long-your-points = نقاطك حتى الآن: { $points }.
long-asleep = أما زلت هنا؟ لا نقاط لك في هذه التصفية. دون تأكيد خلال دقيقة، تفوتك اللعبة التالية.
long-out = يُلعب النهائي من دونك. يمكنك متابعته في المجموعة، وسأخبرك بمن يفوز.
season-counted = ⭐ تُحسب السهرة في الموسم: { -top }
season-champion = 👑 <b>لقب الموسم الماضي: { $names }</b> (⭐ { $points }). بدأ موسم جديد!
top-season = <b>الموسم</b>

## A group's own powers

command-group-bar = منع شخص من ألعاب المجموعة (للمشرفين)
command-group-unbar = السماح لشخص باللعب من جديد (للمشرفين)
bar-whom = من يُمنع من ألعاب هذه المجموعة؟ لغير هؤلاء، يُرسل { -bar } ردًا على رسالة الشخص.
bar-nobody = لمنع شخص من ألعاب المجموعة، يُرسل { -bar } ردًا على رسالته.
unbar-whom = هؤلاء ممنوعون. من يُسمح له باللعب من جديد؟
unbar-nobody = لا أحد ممنوع هنا.
bar-stranger = شخص ما
barred = صدر منع بحق { $name } من فتح الطاولات والانضمام والتخمين في هذه المجموعة. اللعبة الجارية تستمر. الأمر { -unbar } يرفع المنع.
unbarred = رُفع المنع عن { $name }.
setting-erase = محو السجلات…
confirm-erase = <b>محو سجلات هذه المجموعة؟</b> ستُمحى ألعابها المنتهية وتخميناتها وإنجازاتها وسهراتها ومواسمها، ومن { -stats } كل عضو أيضًا. تبقى الإعدادات، وسأخبر المجموعة بمن محاها. لا رجعة في ذلك.
button-erase = نعم، امحُها
records-erased = مُحيت سجلات المجموعة بطلب من { $name }. يبدأ الجميع من جديد.
refused-barred = منعك مشرفو هذه المجموعة من ألعابها.
refused-bar-admin = لا يمكن منع مشرف.
refused-bars-full = للمجموعة منع 100 شخص على الأكثر. يلزم رفع أحد قرارات المنع أولًا.
refused-not-barred = هذا الشخص غير ممنوع.
refused-in-play = هناك لعبة أو سهرة جارية. يمكن محو السجلات بعد انتهائها.

## A standing night, and the group’s time zone

command-group-timezone = المنطقة الزمنية للمجموعة
button-every-week = كل أسبوع
button-not-this-week = ليس هذا الأسبوع
button-change = تغيير…
button-night-long = سهرة طويلة: نعم
button-night-short = سهرة طويلة: لا
button-skip-night = تخطي هذه السهرة
button-end-series = إنهاء السلسلة
button-take-over = تولّي الإدارة
button-night-done = تم
button-show-night = عرضها
words-unused = هذا الأمر لا يأخذ كلمات بعده، فلم أستخدمها.
zone-ask = 🌍 ما المنطقة الزمنية لهذه المجموعة؟ يكفي الرد على هذه الرسالة باسم مدينة كبيرة قريبة، أو إرسال { $command }
zone-is = 🕒 المنطقة الزمنية للمجموعة: { $name }. الوقت هناك الآن: { $weekday }، { $time }.
night-local-time = يوم { $weekday }، { $date }، الساعة { $time } ({ $zone })
night-ahead = هناك سهرة لعب قادمة:
night-moved = لسهرة اللعب موعد جديد:
night-untimed = لم يعد لسهرة اللعب موعد: تبدأ بقرار المضيف. مكانك محفوظ.
night-are-you-here = هل أنت هنا؟ لا يلعب إلا من يؤكد حضوره.
night-asking-untimed = لا يلعب إلا من بجانبه ✓، وزر «{ button-join }» لتأكيد الحضور.
night-one-table = العدد لا يكفي للتصفيات، فيلعب الحاضرون لعبة عادية.
standing-title = 🌙 <b>سهرة لعب كل أسبوع: { $weekday }، الساعة { $time } ({ $zone })</b>
standing-next = القادمة: { $time }. الانضمام مرة واحدة يكفي لكل أسبوع.
standing-ahead = السهرة الأسبوعية القادمة:
standing-regular = اسمك بين الدائمين: سأذكّرك قبل كل سهرة بثلاث ساعات. القادمة:
standing-reminder = موعد سهرتك الأسبوعية: { $time }. قبله بعشر دقائق سأسأل عن حضورك.
standing-away = ليس هذا الأسبوع إذن، ويبقى اسمك بين الدائمين. إن أمكن الحضور فزر «{ button-join }» في المجموعة يعيدك.
standing-lapsed = فاتتك ثلاث سهرات متتالية، فسأتوقف عن تذكيرك. زر «{ button-join }» في المجموعة يعيدك.
standing-changes = <b>السهرة الأسبوعية.</b> الأزرار تحرّك السهرة القادمة فقط:
standing-yours = صارت السهرة الأسبوعية بإدارتك.
standing-confirm-end = تخطي هذه السهرة وحدها أم إنهاء السلسلة الأسبوعية؟ سأخبر كل المسجّلين.
standing-skipped = لا سهرة لعب هذا الأسبوع. تعود في الأسبوع الذي يليه.
standing-ended = انتهت السهرات الأسبوعية: أُلغيت هذه ولن تتبعها أخرى.
standing-deserted = لم يكفِ العدد للعب في ثلاث سهرات متتالية، فانتهت السهرات الأسبوعية.
refused-standing-taken = هنا سهرة أسبوعية بالفعل. تغييرها لصاحبها أو للمشرفين.
refused-past-next-week = هذا يبلغ سهرة الأسبوع التالي. الأفضل تخطي هذه.
refused-time-unreadable = لم أفهم اليوم والساعة. أمثلة: «الجمعة 20:00» أو «غدًا 8 مساءً» أو «8 يناير 19:30».
refused-time-no-hour = لم أجد الساعة. تلزم إضافتها، مثل «الجمعة 20:00».
refused-time-which-half = صباحًا أم مساءً؟ تلزم صيغة 24 ساعة، مثل 08:00 أو 20:00.
refused-time-which-day = هذا يحتمل أكثر من يوم. يلزم ذكر التاريخ، مثل «8 يناير 20:00».
refused-time-no-such = لا يوجد تاريخ أو وقت كهذا.
refused-time-past = مضى هذا الوقت. يلزم يوم لم يأتِ بعد.
refused-time-clocks-change = يتغير التوقيت في تلك الليلة، فيسقط هذا الوقت أو يتكرر. يلزم وقت آخر.
refused-zone-unknown = لا أعرف منطقة زمنية بهذا الاسم. يمكن ذكر البلد أو عاصمته أو أكبر مدنه، مثل القاهرة أو الرياض.
refused-zone-several = هناك أكثر من منطقة زمنية. يلزم اسم مدينة كبيرة في منطقتك.

## What people type for a time

typed-today = اليوم, الليلة
typed-tomorrow = غدًا, غد, الغد, بكرة, بكرا
typed-day-after = بعد غد, بعد الغد, بعد بكرة
typed-next = القادم, القادمة, المقبل, المقبلة
typed-every = كل
typed-at = الساعة
typed-hours = تمامًا
typed-morning = صباحًا, صباح, الصباح, ص
typed-afternoon = مساءً, المساء, م, عصرًا, بعد الظهر
typed-evening = ليلًا, الليلة
typed-filler = يوم, في, هذا, هذه
typed-weekdays = اثنين; ثلاثاء; أربعاء; خميس; جمعة; سبت; أحد

## Statistics

stats = <b>{ $name } في هذه المجموعة</b>
stats-everywhere = <b>{ $name } على كل الطاولات</b>
stats-none = لا ألعاب مكتملة بعد.
stats-rating = التصنيف: { $points }
stats-games = الألعاب: { $games } · الألقاب: { $titles }
stats-streak = انتصارات متتالية: { $streak } · الأفضل: { $best }
stats-bluffs = الخدع بين الإعلانات: { $part } من { $whole } ({ $percent }٪)
stats-through = خدع انطلت: { $part } من { $whole } ({ $percent }٪)
stats-challenges = تحديات صائبة: { $part } من { $whole } ({ $percent }٪)
stats-nemesis =
    { $count ->
        [zero] الخصم اللدود: { $name }، والحصيلة { $count } لسعة
        [one] الخصم اللدود: { $name }، والحصيلة لسعة واحدة
        [two] الخصم اللدود: { $name }، والحصيلة لسعتان
        [few] الخصم اللدود: { $name }، والحصيلة { $count } لسعات
        [many] الخصم اللدود: { $name }، والحصيلة { $count } لسعة
       *[other] الخصم اللدود: { $name }، والحصيلة { $count } لسعة
    }
stats-computers = <b>مع الروبوتات</b>
stats-achievements = <b>الإنجازات: { $count } من { $all }</b>
top-all-time = <b>كل الأوقات</b>
top-month = <b>هذا الشهر</b>
top-computers = <b>مع الروبوتات</b>
top-nights = <b>السهرات المكسوبة</b>
top-line = { $place } { $name }: التصنيف { $points } · الفوز في { $titles } من { $games }
top-provisional = { $mark } تصنيف مؤقت: أقل من { $games } ألعاب
top-none = لا ترتيب بعد. أكملوا لعبة!

## Settings

settings = <b>قواعد الطاولة والإعدادات</b>
settings-note = <i>يغيّرها المشرفون بلمسة. تسري القواعد الجديدة من الطاولة التالية. التنظيف يحذف إعلانات الجولة بعد أن يسردها الكشف.</i>
settings-topics =
    { $count ->
        [zero] يمكن فتح الطاولات في { $count } موضوع.
        [one] يمكن فتح الطاولات في موضوع واحد.
        [two] يمكن فتح الطاولات في موضوعين.
        [few] يمكن فتح الطاولات في { $count } مواضيع.
        [many] يمكن فتح الطاولات في { $count } موضوعًا.
       *[other] يمكن فتح الطاولات في { $count } موضوع.
    }
settings-private = بأي لغة نتحدث هنا؟ للمجموعات إعدادها الخاص.
setting-rising-on = الإعلان: تصاعدي
setting-rising-off = الإعلان: حر
setting-exact-on = الصدق: مطابقة
setting-exact-off = الصدق: أو أفضل
setting-faces-on = التفصيل: بالأوجه
setting-faces-off = التفصيل: بلا أوجه
setting-strikes = اللسعات: { $count }
setting-turn-seconds = المهلة: { $clock }
setting-admins-open-on = الفتح: للمشرفين
setting-admins-open-off = الفتح: للجميع
setting-most-seats = المقاعد: { $count }
setting-computers-on = الروبوتات: نعم
setting-computers-off = الروبوتات: لا
setting-pictures-on = الصور: نعم
setting-pictures-off = الصور: لا
setting-tidy-on = التنظيف: نعم
setting-tidy-off = التنظيف: لا
setting-late-seats-on = مقعد متأخر: نعم
setting-late-seats-off = مقعد متأخر: لا
setting-language = اللغة: { $language }
setting-follow-app = حسب لغة تطبيقي
setting-topic-only = اللعب في هذا الموضوع فقط
setting-topic-all = إتاحة كل المواضيع
setting-topic-allow = إتاحة هذا الموضوع
setting-topic-bar = منع هذا الموضوع

## Other replies

unseat-whom = من عليه ترك مقعده؟
confirm-end = وصل طلب من مشرف مجهول بإنهاء اللعبة. إن كنت فيها فستُحسب الخسارة عليك، لذا يُرجى التأكيد.
quit-which = أي طاولة نغادر؟ بعد بدء اللعبة لا رجعة في المغادرة.
quit-sure = هل نغادر اللعبة في <b>{ $title }</b>؟ بعد بدء اللعبة لا رجعة في المغادرة.
stayed = مقعدك باقٍ لك.
watching = سأخبرك على الخاص حين تُفتح الطاولة التالية هنا.
watching-unreachable = بعد فتح البوت وبدء المحادثة معه، سأخبرك على الخاص حين تُفتح الطاولة التالية هنا.
next-game = فُتحت طاولة للتو. مقعدك بانتظارك!
forget = <b>هل أنساك؟</b> سأمحو اسمك وإحصاءاتك وإنجازاتك وألعابك ضد الروبوتات، وأخلي مقعدك على كل طاولة. وفي ألعاب الآخرين يصبح اسمك «{ forgotten }». لا يمكن التراجع عن ذلك.
forget-done = مُحي اسمك وسجلاتك. إن راسلتني أو لعبت مجددًا فالبداية من الصفر.
forget-kept = لم يُمحَ شيء.
refused-banned = حظرك مشغّل هذا البوت. ما زال الأمران { -mydata } و { -forgetme } يعملان.
table-cleared = أُخليت الطاولة.
no-games = لا مقعد لك على أي طاولة.
private-chatter = لا أفهم إلا الأزرار والأوامر. لألعابك { -dice } وللمساعدة { -help }.
departure = هذا بوت خاص، لذا سأغادر. كي أبقى، يمكن لمشغّله إضافة { $id } إلى ALLOWED_CHATS.
banned-group = حظر مشغّل هذا البوت هذه المجموعة، لذا سأغادر.
mydata = هذا كل ما أحفظه عنك، عدا النرد المخفي في الألعاب الجارية. لمحوه أرسل { -forgetme }

## Refusals: each is a toast, or the reply to a command

refused-slow-down = على مهلك قليلًا!
asked-again = طلبت هذا قبل لحظات. سأرسل نسخة جديدة خلال دقيقة.
tap-again = كانت تلك نقرة مزدوجة. انقر مجددًا إن كنت تقصدها.
fault = حدث خطأ من جهتي، ولم يتغير شيء. يُرجى المحاولة مجددًا.
refused-game-over = انتهت تلك اللعبة.
refused-not-seated = لا مقعد لك على هذه الطاولة.
refused-already-out = خرجت من هذه اللعبة.
refused-not-your-move = ليس دورك.
refused-out-of-date = انتهت صلاحية هذا الزر.
refused-box-taken = الصندوق معك: نردك على الخاص.
refused-box-not-taken = عليك أولًا اختيار «{ button-bluff }» أو «{ button-take }».
refused-top-call = لا يد أعلى من هذا الإعلان. ليس أمامك إلا «{ button-bluff }»
refused-no-roll-left = نفدت رمياتك. حان وقت الإعلان.
refused-all-kept = الأحجار الخمسة مثبّتة. يلزم تحرير أحدها أو الإعلان.
refused-illegal-call = على إعلانك أن يفوق سابقه.
refused-still-playing = ما دمت في اللعبة، لا يمكنك إخراج إلا من فوّت دورًا أو غادر المجموعة.
refused-unreadable = لا أستطيع قراءة هذه الطاولة. يمكن للاعبين أو المشرفين إخلاؤها بالأمر endgame.
refused-no-hint = التلميحات للعب الفردي ضد الروبوتات فقط.
refused-nobody-to-unseat = هذا الشخص لا يلعب على هذه الطاولة.
refused-table-live = توجد طاولة مفتوحة هنا.
refused-as-channel = لا أعرف هويتك عند الكتابة باسم قناة أو دون اسم. زر «{ button-join }» يحجز لك مقعدًا باسمك.
refused-no-table = لا طاولة هنا بعد.
refused-lobby-closed = تلك الطاولة مغلقة.
refused-game-begun = بدأت اللعبة. نراك في التالية!
refused-too-late = بدأت اللعبة وفات وقت الجلوس. نراك في التالية!
refused-no-late-seats = بدأت اللعبة ولا مقاعد متأخرة فيها. نراك في التالية!
refused-pause-used = سبق استخدام استراحتك الوحيدة في هذه اللعبة.
refused-pause-needless = لا حاجة: الاستراحة للعبة جارية وقت دورها أقل من ساعة.
refused-not-paused = لا استراحة جارية لك.
refused-already-seated = لك مقعد بالفعل.
refused-table-full = الطاولة ممتلئة.
refused-too-few = يلزم لاعبان على الأقل.
refused-too-many-tables = أنت جالس إلى أقصى عدد من الطاولات. غادر إحداها أولًا.
refused-night-running = تجري هنا سهرة لعب. موعدنا اللعبة القادمة!
refused-night-ahead = هناك سهرة لعب قادمة بالفعل. يعرضها الأمر gamenight.
refused-night-begun = بدأت سهرة اللعب بالفعل.
refused-night-closed = انتهت تلك السهرة.
refused-night-too-few = تحتاج سهرة اللعب إلى أربعة أشخاص على الأقل.
refused-night-time = يمكن تحديد موعد السهرة بعد خمس دقائق إلى 60 يومًا.
refused-night-has-time = تبدأ هذه السهرة وحدها في موعدها.
refused-not-in-night = اسمك ليس في سهرة اللعب هذه.
refused-not-host = هذا للمضيف أو المشرفين فقط.
refused-not-host-yet = بدء اللعبة للمضيف أو المشرفين، وبعد دقيقتين لكل من على الطاولة.
refused-not-admin = هذا للمشرفين فقط.
refused-unchecked = لم يُجب تيليجرام عن سؤالي عن هذه المجموعة. يُرجى المحاولة مجددًا.
refused-groups-only = هذا يعمل في المجموعات. يمكنك إضافتي إلى واحدة وتجربته هناك.
refused-private-only = هذا يعمل على الخاص.
refused-admins-open = فتح الطاولات في هذه المجموعة للمشرفين فقط.
refused-may-not-write = اللعب هنا لمن يُسمح له بالكتابة في هذه المجموعة فقط.
refused-unseated = أُخرجت من هذه الطاولة. نراك في التالية!
refused-wrong-topic = لا يمكن فتح طاولات في هذا الموضوع.
refused-no-computers = هذه المجموعة تلعب بلا روبوتات.
refused-solo-live = لديك لعبة جارية هنا. لعرضها { -dice } وللانسحاب منها { -leave }.
