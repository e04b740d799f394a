### Indonesian. Model-translated from en.ftl, whose comments say where each entry is shown.
### A call is “klaim”, a bluff “gertakan”, to challenge “menantang”, a strike “api”, to be out
### “hangus”. Players are “kamu”, and the bot is “aku”.

language-name = Bahasa Indonesia
direction = ltr

## Hands

rank-five-of-a-kind = Lima kembar
rank-four-of-a-kind = Empat kembar
rank-full-house = Full house
rank-high-straight = Straight tinggi
rank-low-straight = Straight rendah
rank-three-of-a-kind = Tiga kembar
rank-two-pair = Dua pair
rank-one-pair = Satu pair
rank-runt = Zonk

## Times, names and titles

seconds = { $count } detik
minutes = { $count } menit
hours = { $count } jam
days = { $count } hari
nameless = Tanpa nama
forgotten = Mantan pemain
nameless-group = Grupmu
solo-title = Bluff & Burn
friends-title = Meja { $name }

## Buttons

button-new = Buka meja
button-join = Gabung
button-leave = Keluar
button-how = Cara main
button-rising = Klaim: naik
button-free = Klaim: bebas
button-add = Tambah bot
button-remove = Hapus { $name }
button-quick-on = Main cepat: ya
button-quick-off = Main cepat: tidak
button-start = Mulai
button-open-bot = Buka bot
button-open-box = Buka kotak
button-bluff = Bohong!
button-take = Ambil kotak
button-mine = Daduku
button-roll = Kocok { $count } dadu
button-make-call = Buat klaim
button-back = Kembali
button-hands = Urutan kombinasi
button-hint = Petunjuk
button-group = Ke grup
button-rematch = Main lagi
button-opponents = Lawan lain
button-all-three = Ketiganya
button-solo = Main lawan bot
button-friends = Main di grup
button-challenge = Tantang teman
button-send = Kirim ke teman
button-unseat = Keluarkan { $name }
button-end = Akhiri permainan
button-record = Catatan lengkap
button-forget = Ya, lupakan aku
button-keep-me = Batal
button-stay = Tetap main
button-watch = Kabari permainan berikutnya
button-pause = ⏸ Jeda { $clock }
button-resume = Aku kembali

## Welcome, help and rules

welcome-group =
    <b>Bluff & Burn</b>: lima dadu poker berkeliling dalam kotak tertutup.
    Intip, kocok, lalu klaim sebuah kombinasi, jujur atau tidak. Pemain berikutnya percaya atau berseru “{ button-bluff }”
    Yang salah kena api. Yang bertahan sampai akhir jadi juara.
welcome-private =
    <b>Bluff & Burn</b>: lima dadu poker berkeliling dalam kotak tertutup.
    Intip, kocok, lalu klaim sebuah kombinasi, jujur atau tidak. Pemain berikutnya percaya atau berseru “{ button-bluff }”
    Belajar di sini dalam dua menit, tantang teman, atau ajak aku ke grup. Dadumu selalu muncul di sini.
help = <b>Bluff & Burn</b> adalah adu gertak dengan dadu poker. Klaim diumumkan ke semua; dadumu kukirim lewat chat pribadi.
rules =
    Pembuka mengocok lima dadu { $rolls }, mengklaim kombinasi, jujur atau tidak, lalu mengoper kotak. Pilihanmu:
    • <b>{ button-bluff }</b>, tanpa mengintip. Dadu dibuka; yang salah kena api dan membuka ronde baru.
    • <b>{ button-take }</b>: intip, tahan dadu sesukamu, kocok sisanya sekali, klaim, lalu oper.
    Yang bertahan sampai akhir menang.
rules-rising = Klaim naik adalah tambahan kami pada permainan aslinya; tuan rumah bisa mematikannya.
in-force-rising-exact = Tiap klaim harus lebih tinggi dari sebelumnya dan persis sama dengan dadu.
in-force-rising-at-least = Tiap klaim harus lebih tinggi dari sebelumnya, dan benar jika dadunya setara atau lebih.
in-force-free-exact = Boleh klaim apa saja, tapi harus persis sama dengan dadu.
in-force-free-at-least = Boleh klaim apa saja, dan benar jika dadunya setara atau lebih.
in-force-faces = Klaim menyebut mata dadunya.
pace = Kena { $strikes } api berarti hangus; { $clock } per giliran.
pace-no-clock = Kena { $strikes } api berarti hangus.
how-rising = Kocok diam-diam, lalu klaim, jujur atau tidak. Pemain berikutnya menantang, atau kocok sekali dan klaim lebih tinggi.
how-free = Kocok diam-diam, lalu klaim, jujur atau tidak. Pemain berikutnya menantang, atau kocok sekali dan klaim apa saja.
how-exact = Klaim benar harus persis sama.
how-at-least = Dadu yang lebih baik juga sah.
how-strikes = Yang salah kena api: { $strikes } api, kamu hangus.
description = Lima dadu poker berkeliling dalam kotak tertutup. Intip, kocok, lalu klaim sebuah kombinasi, jujur atau tidak: pemain berikutnya percaya atau menantangmu. Tiga kali kena api, kamu hangus. Main lawan bot di sini, atau tambahkan aku ke grup berisi 2 sampai 20 teman.
short-description = Adu gertak dadu poker untuk grup. Tiga kali kena api, kamu hangus.

## The command menus

command-group-newgame = Buka meja
command-group-gamenight = Malam permainan: sekarang, atau beri waktu seperti jumat 20:00
command-group-join = Ikut duduk
command-group-leave = Tinggalkan kursimu
command-group-startgame = Mulai permainan
command-group-table = Tampilkan meja lagi
command-group-pause = Hentikan waktumu selama lima menit
command-group-endgame = Akhiri permainan (tuan rumah atau admin)
command-group-unseat = Keluarkan pemain (tuan rumah atau admin)
command-group-stats = Rekormu di grup ini
command-group-top = Peringkat grup
command-group-nextgame = Kabari aku saat meja berikutnya dibuka
command-group-rules = Aturan dan kombinasi
command-group-help = Yang bisa kulakukan
command-group-settings = Aturan meja dan bahasa (admin)
command-private-start = Mulai, atau kembali ke permainanmu
command-private-newgame = Main lawan bot
command-private-invite = Main lawan teman lewat tautan
command-private-dice = Permainan dan dadumu
command-private-pause = Hentikan waktumu selama lima menit
command-private-leave = Keluar dari permainan
command-private-stats = Rekormu
command-private-forgetme = Hapus nama dan catatanku
command-private-mydata = Minta salinan dataku
command-private-rules = Aturan dan kombinasi
command-private-settings = Bahasa
command-private-help = Yang bisa kulakukan

## The lobby

lobby-opened = <b>{ $name } membuka meja Bluff & Burn</b>
lobby-opened-anonymously = <b>Admin membuka meja Bluff & Burn</b>
lobby-waiting = { $name } (sedang membuka bot…)
lobby-lost = { $name } (tak terjangkau)
lobby-empty = Semua kursi masih kosong.
lobby-length = Satu permainan sekitar { $minutes } menit.
lobby-length-turns = Satu permainan sekitar { $turns } giliran.
lobby-invited = Main lagi! { $names }, ikut?
lobby-needs-players = <i>Ketuk “{ button-join }” untuk main. Minimal berdua.</i>
lobby-ready = <i>{ $name } mengetuk “{ button-start }” kalau semua sudah kumpul.</i>
lobby-started = <b>Permainan sedang berlangsung.</b>
lobby-closed = Meja ini sudah ditutup.
lobby-idle = Tidak ada yang memulai, jadi meja ini ditutup.
invitation = { $names }: dadu dikirim lewat chat pribadi. Buka bot dan mulai chat di sana untuk duduk.
seated = Kamu dapat kursi. Dadumu muncul di sini; sisanya berlangsung di grup.
seated-late = Permainan itu sudah mulai tanpamu. Kamu sudah siap untuk yang berikutnya.
seated-late-young = Permainan mulai tanpamu, tapi masih sempat. Kirim /join di grup untuk menyusul.
called-back = Sudah ada tempat: permainanmu dimulai!
join-there = Sekarang aku bisa mengirim dadumu. Kembali ke grupmu dan ketuk <b>Gabung</b> untuk duduk.
invite-send = Kirim tautan ini ke siapa pun yang mau kamu ajak main: { $link }
invite-shared = Aku menantangmu main Bluff & Burn. Bisa tahu kapan aku bohong?
invite-next = <i>Nanti kukabari kalau ada yang duduk.</i>
invite-arrived = { $name } sudah datang! Ketuk “{ button-start }” kalau semua sudah kumpul.
invite-seated = Di meja: { $names }
invite-awaited = Menunggu: { $names }
invite-rematch = { $name } mau tanding ulang. Ikut?
invite-shortened = { $name } mempersingkat waktu giliran. Ketuk “{ button-join }” lagi kalau bisa main sekarang.
invite-gone = Undangan ini sudah kedaluwarsa, atau tautannya salah. Minta yang baru, atau kirim undanganmu sendiri.
invite-begun = Permainan itu sudah dimulai tanpamu. Buka mejamu sendiri, yuk?
invite-full = Meja itu sudah penuh. Buka mejamu sendiri, yuk?
invite-unseated = Tuan rumah menarik kembali kursimu di meja itu.
joined = Kamu dapat kursi. Dadumu dikirim lewat chat pribadi.
left = Kamu meninggalkan meja.
started = Saatnya adu gertak!
done = Beres.
invite-joined = Kamu dapat kursi. Nanti kukabari saat giliranmu.
invite-must-rejoin = Waktunya lebih singkat, jadi tamumu harus mengetuk “{ button-join }” lagi.
invite-clock-changed = Waktu giliran baru saja dipersingkat. Lihat dulu, lalu ketuk “{ button-join }” lagi.
invite-turned-away = Kursinya hilang, dan dia tidak bisa kembali ke meja ini.
invite-one-at-a-time = Kamu sudah punya meja yang terbuka. Mulai atau tinggalkan dulu, lalu minta tanding ulang.
start-missing = Belum hadir: { $names }. Ketuk “{ button-start }” lagi untuk main tanpa menunggu.
start-lost = Aku tak bisa menghubungi { $names }.
start-anyway = Ketuk “{ button-start }” lagi untuk tetap memulai.
queued = Permainan sedang penuh, jadi yang ini menunggu giliran. Nanti dimulai sendiri, dan aku akan memanggilmu.
queue-place = Masuk antrean di nomor { $place }.

## The game, in the group

begun = <b>Permainan dimulai!</b>
learn-game = Lima dadu berkeliling dalam kotak tertutup. Pemegangnya mengocok diam-diam lalu mengklaim kombinasi, jujur atau tidak. Pemain berikutnya menantang atau mengambil kotak. Yang salah kena api.
diced = Dadu tertinggi jalan duluan: { $throws }
diced-again = Seri! { $throws }
sealed = Dadu sudah disegel dan bisa diperiksa seusai permainan.
fingerprint = Hash benihnya: { $hash }
opens = { $name } membuka ronde { $round }.
opens-in-private = { $name } membuka ronde { $round }: dadumu ada di chat pribadi.
opening-call = { $name } mengklaim <b>{ $hand }</b>
call = { $name } mengklaim <b>{ $hand }</b> (tahan { $kept }, kocok { $rolled })
believe = { $name }, percaya?
if-taken = Kalau ambil kotak, kamu harus klaim { $hand } atau lebih.
if-taken-last = Kalau ambil kotak, kamu harus klaim { $hand }.
if-taken-free = Kalau ambil kotak, kamu bebas klaim apa saja.
if-taken-top = Tak ada yang lebih tinggi, jadi tinggal bilang “{ button-bluff }”
learn-answer = <i>Pilih “{ button-bluff }”, dadu dibuka dan yang salah kena api. Pilih “{ button-take }”, kamu tak bisa menantang lagi, tapi boleh mengintip dan mengocok sekali.</i>
took = { $name } mengambil kotak.
status = <b>Ronde { $round }</b>
holding = { $name } memegang kotak.
challenged = { $caller } mengklaim { $hand }, dan <b>{ $challenger } bilang bohong!</b>
challenged-by-clock = { $caller } mengklaim { $hand }. Waktu habis, jadi <b>{ $challenger } bilang bohong</b>.
verdict-true = <b>Ternyata jujur.</b>
verdict-bluff = <b>Cuma gertakan!</b>
verdict-better = <b>Cuma gertakan!</b> Dadunya lebih bagus dari klaim, tapi klaim harus persis.
missed = { $name } kehabisan waktu.
struck = { $name } kena api: { $strikes }
out-struck = { $name } hangus dan tersingkir.
out-missed = { $name } melewatkan dua giliran berturut-turut dan tersingkir.
out-left = { $name } meninggalkan permainan.
out-unseated = { $name } dikeluarkan dari meja.
out-excused = { $name } tidak menjawab, dan keluar tanpa kekalahan.
voided = Ronde ini batal, dan kotak tetap tertutup.
new-host = { $name } kini menjadi tuan rumah.
late-offer = Baru datang? Kirim { $command } untuk menyusul selagi permainan masih awal.
late-waiting = 🪑 { $names }: kursi tersedia di ronde berikutnya, kecuali ada yang sudah keluar atau tinggal satu api lagi.
late-unreachable = 🪑 { $names }: dadu dikirim secara pribadi. Buka bot dan ketuk Mulai di sana untuk menyusul.
late-missed = { $names }: maaf, sudah terlambat untuk ikut permainan ini.
came-late = 🪑 { $name } menyusul duduk: { $strikes }
late-next-round = Kamu duduk di ronde berikutnya, kalau masih sempat. Dadumu dikirim secara pribadi.
late-seated = Kamu ikut! Apimu sebanyak pemain yang paling banyak kena. Dadumu muncul di sini saat giliranmu.
paused = ⏸ { $name } jeda paling lama { $clock }. Lanjutkan: meja hanya menunggu kalau gilirannya tiba.
paused-mover = ⏸ { $name } jeda paling lama { $clock }. Ini gilirannya, jadi meja menunggu.
blocked = { $name }, aku tak bisa mengirimimu pesan. Buka blokirku dan kirim /start di chat pribadi agar dadumu kembali. Waktu terus berjalan.
out-of-reach = Aku tak bisa lagi menghubungi { $name }: aku diblokir, atau akunnya dihapus.
out-of-reach-clock = Sampai ia kembali, gilirannya paling lama { $clock }.
moved-to-private = Aku tak bisa lagi menulis di grup, jadi permainan berlanjut di sini. Hasilnya tetap dihitung.
check-in-outage = ⏸ Aku sempat tidak aktif. Maaf! Tak ada yang dirugikan karenanya.
check-in-late-start = ⏸ Permainan ini lama menunggu untuk kumulai. Maaf!
check-in = Masih di sana? Jam tidak berjalan sampai semua pemain menjawab. Yang tidak menjawab dalam { $clock } keluar, tanpa kekalahan.
champion = 🏆 <b>{ $name } adalah Juara Bluff & Burn!</b>
score-leads = { $name } unggul atas { $rival } { $score }
score-level = { $name } dan { $rival } imbang { $score }
ended-unplayed = Permainan usai sebelum klaim pertama, jadi tak ada juara.
ended-walkover = Tak ada lawan yang tersisa di meja ini.
ended-computers = Tinggal bot yang tersisa, jadi permainan usai tanpa juara.
ended-abandoned = Semua sudah pergi, jadi permainan usai tanpa juara.
ended-stopped = Permainan diakhiri tanpa juara.
ended-unanswered = Pemain yang hadir kurang dari dua, jadi permainan ditutup. Hasilnya tidak dihitung untuk siapa pun.
ended-cut-off = Aku tak bisa lagi mengirim pesan di meja ini, jadi meja ditutup tanpa juara.
ended-idle = Seminggu tak ada yang jalan, jadi permainan ditutup.
ended-losers =
    { $count ->
       *[other] { $names } dinyatakan kalah.
    }

## A turn, in private

your-move = giliranmu
roll-count = kocokan { $roll } dari { $rolls }
to-beat = kalahkan: { $hand }
last-call = klaim terakhir: { $hand }
believe-private = Percaya?
keep-or-release = Ketuk dadu untuk menahan atau melepasnya.
learn-open = <i>Hanya kamu yang melihatnya. Kocok dadu yang lepas agar lebih bagus, atau langsung klaim.</i>
learn-roll = <i>Kamu punya satu kocokan. Meja akan tahu berapa dadu yang kamu tahan, tapi bukan yang mana.</i>
make-your-call = Buat klaimmu. ✓ berarti jujur; sisanya gertakan.
every-call-bluffs = Sekarang semua klaim adalah gertakan. Pasang muka datar.
learn-call = <i>Klaim diurutkan dari terendah ke tertinggi. Gertakan baru merugikan kalau ketahuan pemain berikutnya.</i>
you-passed = Dadu yang kamu oper: { $dice }
you-called = Kamu mengklaim <b>{ $hand }</b>. Giliran { $name }.
over-to = Giliran { $name }.
you-challenged = Kamu bilang “{ button-bluff }”
turn-over = Giliran ini sudah selesai.
nudge = ⏳ Sisa { $clock }! Melewatkan giliran berarti kena api. Tombolnya hilang? Kirim /dice.
nudge-last = ⏳ Sisa { $clock }! Lewatkan giliran ini, dan kamu tersingkir. Tombolnya hilang? Kirim /dice.
nudge-forced = ⏳ Sisa { $clock }! Setelah itu, aku yang bilang “{ button-bluff }” untukmu.
waiting-for = Sekarang giliran { $name }.
you-are-out = <b>Kamu tersingkir dari permainan ini.</b>
result-to-come = Nanti kukabari siapa pemenangnya.
you-host = Sekarang kamu tuan rumah meja ini.
paused-you = ⏸ Waktumu berhenti selama { $clock }. Langkahmu mengakhiri jeda, dan jatahmu hanya sekali per permainan.
not-held = Kamu belum memegang kotak di ronde ini.
as-last-seen = Begitulah terakhir kali kamu melihatnya.
taken = Kotaknya milikmu.
called = Klaimmu sudah masuk.
challenge-made = Ditantang! Kotak dibuka…
pause-left = Waktumu berhenti: sisa { $time }.
resumed = Selamat datang kembali!

## Computer players

character-gentle = 🤖 Pip
character-sound = 🤖 Marlow
character-solved = 🤖 Vesper
opponents = <b>Mau lawan siapa?</b>
about-gentle = { $name } anak baru, percaya pada siapa saja.
about-sound = { $name } hafal peluangnya.
about-solved = { $name } sudah memecahkan permainan ini.
talk = { $name }: <i>“{ $line }”</i>
talk-gentle-calls-1 = Ini bagus nggak, ya? Semoga bagus.
talk-gentle-calls-2 = Wah, bunyinya seru.
talk-gentle-calls-3 = Giliranmu! Santai aja.
talk-gentle-wins-1 = Eh! Gara-gara aku, ya? Maaf!
talk-gentle-wins-2 = Ibuku harus dengar ini.
talk-gentle-wins-3 = Cuma hoki pemula, sumpah.
talk-gentle-loses-1 = Aduh. Jago banget!
talk-gentle-loses-2 = Hari ini aku belajar banyak.
talk-gentle-loses-3 = Kok gerah, ya?
talk-sound-calls-1 = Percaya syukur, nggak ya sudah.
talk-sound-calls-2 = Aku pernah lihat dadu lebih jelek di meja lebih mewah.
talk-sound-calls-3 = Giliranmu, kawan.
talk-sound-wins-1 = Hitungan tak pernah ingkar janji.
talk-sound-wins-2 = Jangan diambil hati.
talk-sound-wins-3 = Tadinya firasat. Lalu kuhitung.
talk-sound-loses-1 = Diulang pun aku main begitu.
talk-sound-loses-2 = Ada malam ketika dadu punya rencana lain.
talk-sound-loses-3 = Kucatat.
talk-solved-calls-1 = Pikirkan baik-baik, sayang.
talk-solved-calls-2 = Masa aku bohong padamu?
talk-solved-calls-3 = Jawaban mana pun aku suka.
talk-solved-wins-1 = Sesuai ramalan.
talk-solved-wins-2 = Kamu terbakar dengan indah.
talk-solved-wins-3 = Dari awal kamu tak punya pilihan.
talk-solved-loses-1 = Cuma selisih pembulatan.
talk-solved-loses-2 = Nikmatilah. Itu sudah kuperhitungkan.
talk-solved-loses-3 = Sungguh menyegarkan.
hint-odds = Peluang mengalahkan klaim dengan dadu yang ditahan: { $odds }.
hint-challenge = { $name } akan bilang “{ button-bluff }”
hint-take = { $name } akan mengambil kotak.
hint-call = { $name } akan mengklaim { $hand }.
hint-keep = { $name } akan menahan { $dice } dan mengocok sisanya.
hint-roll-all = { $name } akan mengocok kelimanya.
coach = Pelatih

## The recap

recap = <b>Yang sebenarnya terjadi</b>
award-bluff =
    🎭 <b>Gertakan ternekat:</b> { $name }
    Pegang { $dice }, klaim { $hand }, dan { $believer } percaya.
award-challenge =
    🔍 <b>Tantangan terjeli:</b> { $challenger }
    Isinya { $dice }, padahal { $name } mengklaim { $hand }.
recap-achievement = 🏅 <b>{ $badge }</b> ({ $how }): { $names }
recap-cut = … Ronde sebelumnya ada di catatan lengkap.
recap-round = — Ronde { $round } —
recap-true = { $name } pegang { $dice }, klaim { $hand } ✓
recap-bluff = { $name } pegang { $dice }, klaim { $hand } 🎭
recap-challenge = { $name } bilang bohong.
recap-seed = Benih di balik setiap dadu: { $seed }
record = Catatan lengkap permainan, beserta semua yang perlu untuk memeriksa dadunya.
record-sent = Catatannya ada di chat pribadi.

## Achievements: each one's name, and how it is earned

achievement-crowned = Naik Takhta
earned-crowned = menangi satu permainan
achievement-fireproof = Tahan Api
earned-fireproof = menang tanpa kena api, melewati tiga kali buka kotak
achievement-phoenix = Bangkit dari Abu
earned-phoenix = menang setelah nyaris hangus saat yang lain belum kena api
achievement-honest-face = Wajah Polos
earned-honest-face = menang dengan lima klaim atau lebih, semuanya jujur
achievement-born-liar = Si Kancil
earned-born-liar = menang dengan tiga klaim atau lebih, semuanya gertakan
achievement-last-of-many = Sisa Satu
earned-last-of-many = menang di meja berisi enam pemain atau lebih
achievement-giant-killer = Penakluk Raksasa
earned-giant-killer = menang melawan bot terkuat
achievement-thin-air = Tong Kosong
earned-thin-air = dipercaya punya full house atau lebih, padahal paling banter satu pair
achievement-sandbagger = Ilmu Padi
earned-sandbagger = dipercaya saat dadumu lebih bagus dari klaim
achievement-hot-potato = Bola Panas
earned-hot-potato = terima gertakan, oper tanpa mengocok, dan dipercaya
achievement-alchemist = Tangan Emas
earned-alchemist = kocok gertakan jadi empat kembar atau lebih yang jujur
achievement-clean-slate = Mulai dari Nol
earned-clean-slate = ambil kotak dan kocok kelimanya jadi straight atau lebih yang jujur
achievement-read-them-and-weep = Lihat dan Menangislah
earned-read-them-and-weep = klaim lima kembar dan buktikan
achievement-too-modest = Terlalu Merendah
earned-too-modest = kena api karena dadumu lebih bagus dari klaim
achievement-lie-detector = Detektor Kebohongan
earned-lie-detector = menantang tiga kali atau lebih dalam satu permainan, selalu tepat
achievement-house-of-cards = Rumah Kartu
earned-house-of-cards = bongkar yang terakhir dari tiga gertakan beruntun
achievement-hat-trick = Hattrick
earned-hat-trick = menang tiga kali berturut-turut
achievement-sweet-revenge = Dendam Terbalas
earned-sweet-revenge = singkirkan musuh bebuyutanmu
achievement-regular = Langganan
earned-regular = main 25 kali
achievement-mind-reader = Pembaca pikiran
earned-mind-reader = menebak tepat lima kali berturut-turut dalam satu permainan
achievement-not-fooled = Tak mempan ditipu
earned-not-fooled = meragukan tiga gertakan yang lolos dalam satu permainan
achievement-armchair-expert = Pengamat ulung
earned-armchair-expert = menebak tepat 100 kali

## The live table: the ways in, and why a page gets nothing

button-live = 🎲 Meja langsung
live-way-in = Seluruh permainan dalam satu layar: ketuk di bawah.
live-let-me-write = Izinkan aku mengirim pesan kepadamu, atau buka bot dan ketuk Mulai di sana, untuk menempati kursimu.
live-launch = Aku tidak tahu siapa kamu. Tutup halaman ini, lalu buka lagi dari Telegram.
live-stranger = Tidak ada meja di sini yang bisa kamu lihat.
live-tap-first = Ketuk dulu salah satu tombolku di bawah permainan di grup, agar aku tahu kamu ada di sana. Lalu coba lagi.
live-too-many-pages = Terlalu banyak meja langsung yang kamu buka. Tutup salah satu.
live-busy = Meja langsung sedang tidak tersedia. Permainan berlanjut di obrolan.

## Reads, and a month's champion

button-believe = 👍 Aku percaya
button-doubt = 👎 Aku ragu
reads-open = 👀 <i>Yang lain: tebak dengan 👍 atau 👎.</i>
read-believed = 👍 Tebakanmu: benar. Ini bukan langkah, dan bisa kamu ubah sampai ada jawaban.
read-doubted = 👎 Tebakanmu: bohong. Ini bukan langkah, dan bisa kamu ubah sampai ada jawaban.
refused-reads-closed = Terlambat: tebakan sudah ditutup.
refused-yours-to-answer = Giliranmu! 👍 dan 👎 untuk yang lain. Jawab di baris atas: “Bohong!” atau kotaknya.
refused-held-the-box = Kamu sudah memegang kotak di ronde ini, jadi tahu terlalu banyak. Tebak lagi di ronde berikutnya.
refused-no-reads = Tebakan dimatikan di grup ini.
reads-right = 👀 { $part } dari { $whole } menebak tepat
read-along = 👀 Ikut menebak: ketuk 👍 atau 👎 di grup. Penebak terbaik diumumkan di akhir.
award-reader = 👀 <b>Penebak terbaik:</b> { $names }, { $part } dari { $whole }
award-fooled = 🙈 <b>Paling mengecoh:</b> { $name } menyebut { $hand } dengan { $dice }, dan { $part } dari { $whole } salah tebak.
month-champion = 👑 <b>Juara bulan lalu:</b> { $names }
stats-reads = 👀 Tebakan yang tepat: { $part } dari { $whole } ({ $percent }%)
top-last-month = <b>Bulan lalu</b>
top-readers = 👀 <b>Penebak terbaik</b>
top-reader = { $place } { $name }: { $part } dari { $whole } tepat
setting-reads-on = Tebakan: ya
setting-reads-off = Tebakan: tidak

## The coach

button-review = Ulasan
in-100 = { $number } dari 100
in-100-at-most = paling banyak { $number } dari 100
in-100-at-least = paling sedikit { $number } dari 100
hint-chances = Melawan pemain sempurna, menantang menang { $bluff }, mengambil kotak { $take }.
review-sent = Ulasanmu ada di chat pribadi.
review = <b>Ulasan permainanmu</b>
review-mistakes = Kesalahan: { $part } dari { $whole } keputusan.
review-costliest = Ini yang paling merugikan:
review-clean = ✨ Mantap: tanpa satu pun kesalahan! Keputusan yang dinilai: { $whole }.
review-none = Tidak ada yang bisa kunilai di sini. Aku menilai keputusanmu saat satu lawan satu.
review-unsolved = Permainan ini tidak bisa kunilai. Aku hanya menilai permainan dengan klaim naik tanpa mata dadu.
review-ungraded = Jawaban yang tidak dinilai, karena pemain sempurna tak akan mengklaim begitu: { $number }.
review-duels = Hanya rondemu yang satu lawan satu yang dihitung.
review-note = <i>Tiap angka adalah peluang memenangi ronde melawan pemain sempurna, hanya dari apa yang bisa kamu ketahui.</i>
review-opening = Kamu membuka ronde dengan { $dice }.
review-holding = Kamu harus mengalahkan { $hand }, dengan { $dice }.
review-opened = { $name } membuka dengan klaim { $hand }.
review-passed = Kamu mengoper { $dice }. { $name } menahan { $kept } dadu dan mengklaim { $hand }.
review-did-challenge = Kamu menantang, yang menang { $chance }.
review-did-take = Kamu mengambil kotak, yang menang { $chance }.
review-did-call = Kamu mengklaim { $hand }, yang menang { $chance }.
review-did-keep = Kamu menahan { $dice }, yang menang { $chance }.
review-did-roll-all = Kamu mengocok kelimanya, yang menang { $chance }.
review-did-stop = Kamu melewatkan satu kocokan, yang menang { $chance }.
review-better-challenge = Menantang menang { $chance }.
review-better-take = Mengambil kotak menang { $chance }.
review-better-call = Mengklaim { $hand } menang { $chance }.
review-better-lie = Menggertak dengan { $hand } menang { $chance }.
review-better-keep = Menahan { $dice } dan mengocok sisanya menang { $chance }.
review-better-roll-all = Mengocok kelimanya menang { $chance }.
review-better-stop = Menahan kelimanya menang { $chance }.
habit-challenges = Kamu menantang: { $part } dari { $whole }. Pemain sempurna di posisimu: sekitar { $expected }.
habit-challenges-often = 👉 Terlalu sering! Lawan yang sadar tinggal berkata jujur.
habit-challenges-seldom = 👉 Terlalu jarang! Lawan yang sadar bebas membohongimu.
habit-bluffs = Kamu membuka dengan gertakan: { $part } dari { $whole }. Pemain sempurna dengan dadumu: sekitar { $expected }.
habit-bluffs-often = 👉 Terlalu sering! Lawan yang sadar akan meragukan pembukaanmu.
habit-bluffs-seldom = 👉 Terlalu jarang! Dengan dadu jelek, klaim berani lebih untung daripada jujur.
progress-scores = <b>Permainanmu dengan tiap bot</b>
progress-score = { $name }: kamu bertahan lebih lama di { $outlasted }, gugur lebih dulu di { $behind }
progress-capped = <i>Hanya permainan terakhirmu yang dihitung: { $number }.</i>
progress = <b>Permainan terakhirmu, satu lawan satu</b>
progress-cost = Melawan { $name }, tiap keputusanmu rata-rata membuang peluang { $chance }.
progress-shrinking = 📉 Kesalahanmu mengecil: sebelumnya { $chance }.
progress-growing = 📈 Kesalahanmu membesar: sebelumnya { $chance }.
progress-steady = Kurang lebih sama seperti sebelumnya.
stats-to-earn = <b>Belum diraih: { $number }</b>
setting-opening-rolls = Kocokan pembuka: { $count }
rolls-three = hingga tiga kali
rolls-one = sekali
in-force-one-roll = Pembuka hanya mengocok sekali.

## A game night

button-night-how = Cara kerjanya
button-later = Nanti…
button-no-time = Tanpa jadwal
button-call-off = Batalkan
button-here = Aku hadir
button-next-week = Jam yang sama minggu depan
button-split = Bagi ke beberapa meja
night-title = 🌙 <b>Malam permainan</b>
night-opened = 🌙 <b>{ $name } mengadakan malam permainan</b>
night-needs-people = { $people } ikut. Perlu empat orang: ketuk “{ button-join }”.
night-plan-final = { $people } ikut: satu meja, langsung final.
night-plan-heats = { $people } ikut: { $tables } meja, lalu final di sini.
night-plan-stages = { $people } ikut: { $tables } meja, penyisihan lanjutan, lalu final di sini.
night-plan-long = { $people } ikut: masing-masing tiga penyisihan, lalu final.
night-length = Sekitar { $time }.
night-time = 🕒 Mulai { $time }. Sepuluh menit sebelumnya, aku tanya siapa yang hadir.
night-asking = 🕒 Mulai { $time }. Hanya yang bertanda ✓ yang main: ketuk “{ button-join }” kalau hadir.
night-starts-in = Mulai { $time } lagi.
night-how = Kalian diundi ke meja penyisihan berisi maksimal lima orang, di obrolan pribadi denganku, sampai 2 api. Juaranya lolos, dan lima terakhir atau kurang main final di grup.
night-unseat-how = Kirim perintah itu sebagai balasan untuk orang yang sudah mendaftar malam ini.
night-queued = Aku sedang penuh, jadi malam permainan ini antre dulu. Nanti mulai sendiri, dan kamu kupanggil.
night-started = 🌙 <b>Malam permainan dimulai.</b>
night-closed = Malam permainan ini dibatalkan.
night-too-few = Yang hadir terlalu sedikit untuk main, jadi malam permainan dibatalkan.
night-missed = Aku tidak bisa memulai tepat waktu, jadi malam permainan dibatalkan. Maaf!
night-heats = 🌙 <b>Penyisihan</b>
night-stage = 🌙 <b>Penyisihan, tahap { $stage }</b>
night-final = 🌙 <b>Final</b>
heat-title = Penyisihan { $number }
final-title = Final
night-heats-private = <i>Penyisihan dimainkan di obrolan pribadi. Juaranya lanjut.</i>
night-goes-through = ✅ { $name } lolos
night-through-left = ✖ { $name } menang, lalu pergi
night-nobody-through = ✖ Tidak ada yang lolos
night-winner = 🏆 <b>{ $name } memenangi malam ini!</b>
night-no-winner = Malam ini usai tanpa pemenang.
night-ended = Malam ini dihentikan lebih awal, tanpa pemenang.
night-place = Peringkatmu: { $place } dari { $all }.
night-signed-up = Kamu ikut malam permainan. Nanti kupanggil di obrolan pribadi.
night-reminder = Malam permainan mulai { $time }. Kamu hadir? Hanya yang menjawab yang main.
night-absent = Malam permainan dimulai tanpamu. Kamu bisa menonton di grup.
night-at-heat = Penyisihanmu dimainkan di sini: { $names }. Juaranya lolos.
night-at-final = <b>Kamu masuk final!</b> Mainnya di grup, dan dadumu datang ke sini: { $names }.
night-at-private-final = <b>Kamu masuk final!</b> Meja grup sedang dipakai, jadi mainnya di sini: { $names }.
night-through = ✅ <b>Kamu lolos!</b> Nanti kupanggil setelah meja ini selesai:
night-out = Kamu tersingkir. Papan skor dan finalnya ada di grup; nanti kukabari siapa yang menang.
night-confirm-call-off = Batalkan malam permainan ini? Semua yang mendaftar akan kuberi tahu.
night-confirm-leave = Keluar dari malam permainan ini?
night-left = Kamu tidak ikut lagi di malam permainan ini.

## The live table's page

page-tagline = Lima dadu, satu kotak tertutup, dan wajah datar.
page-tables = Meja-mejamu
page-take-seats = Silakan duduk
page-seated = Pemain: { $count }
page-watching = Penonton: { $count }
page-round = Ronde { $count }
page-your-move = Giliranmu
page-kept = tahan { $count }
page-passed = Dadu yang kamu oper
page-opening = Kotak dibuka…
page-night = Malam permainan
page-playing = Sedang main
page-offline = Tidak tersambung. Mencoba lagi…
page-unsent = Mungkin belum terkirim. Jika tidak ada yang berubah, ketuk lagi.
page-retry = Coba lagi
page-close = Tutup
page-strikes = Api: { $count }
page-out = Tersingkir
page-paused = Sedang jeda
page-awaited = Belum hadir
page-through = Lolos
page-emotes = Reaksi

## A lobby's options

button-options = Opsi
lobby-asked-again = { $names }: waktu giliran kini lebih singkat. Ketuk “{ button-join }” lagi kalau bisa main sekarang.
clock-shortened = Waktu giliran dipersingkat. Kalau bisa main sekarang, ketuk “{ button-join }” lagi di grup.

## A long night, and a season

long-heats = 🌙 <b>Penyisihan: { $stage } dari { $stages }</b>
long-how = <i>Penyisihan dimainkan di obrolan pribadi, demi poin. Separuh terbaik, maksimal lima, main di final.</i>
long-points = <b>Poin</b>
long-brackets = <i>Dalam kurung: poin dari penyisihan.</i>
long-at-heat = Penyisihanmu dimainkan di sini: { $names }. Ini permainan { $stage } dari { $stages }: makin lama bertahan, makin banyak poin.
long-waiting = Kamu masih ikut malam ini. Aku akan memanggilmu setelah semua meja selesai.
long-your-points = Poinmu sejauh ini: { $points }.
long-asleep = Masih di sana? Kamu tak dapat poin di penyisihan ini. Jawab dalam semenit, atau kamu melewatkan permainan berikutnya.
long-out = Final berjalan tanpamu. Tonton di grup; aku akan mengabari siapa pemenangnya.
season-counted = ⭐ Malam ini dihitung untuk musim: /top
season-champion = 👑 <b>Juara musim lalu: { $names }</b> (⭐ { $points }). Musim baru telah dimulai!
top-season = <b>Musim</b>

## A group's own powers

command-group-bar = Larang seseorang main di grup ini (admin)
command-group-unbar = Izinkan seseorang main lagi (admin)
bar-whom = Siapa yang dilarang main di grup ini? Untuk orang lain, kirim /bar sebagai balasan pesannya.
bar-nobody = Untuk melarang seseorang main di grup ini, kirim /bar sebagai balasan pesannya.
unbar-whom = Orang-orang ini dilarang main. Siapa yang boleh main lagi?
unbar-nobody = Tak ada yang dilarang main di sini.
bar-stranger = Seseorang
barred = { $name } dilarang membuka meja, bergabung, atau menebak di grup ini. Permainan yang sedang diikutinya tetap berjalan. /unbar mencabutnya.
unbarred = { $name } boleh main lagi di sini.
setting-erase = Hapus catatan…
confirm-erase = <b>Hapus catatan grup ini?</b> Permainan yang selesai, tebakan, pencapaian, malam, dan musimnya akan hilang, juga dari /stats tiap orang. Pengaturan tetap, dan grup akan kuberi tahu siapa yang menghapus. Ini tak bisa dibatalkan.
button-erase = Ya, hapus
records-erased = { $name } telah menghapus catatan grup ini. Semua mulai dari awal.
refused-barred = Admin grup ini melarangmu ikut permainannya.
refused-bar-admin = Admin tak bisa dilarang main.
refused-bars-full = Grup hanya bisa melarang 100 orang. Cabut dulu salah satunya.
refused-not-barred = Orang itu tidak dilarang main.
refused-in-play = Ada permainan atau malam permainan yang sedang berjalan. Hapus catatan setelah selesai.

## A standing night, and the group’s time zone

command-group-timezone = Zona waktu grup
button-every-week = Setiap minggu
button-not-this-week = Minggu ini tidak
button-change = Ubah…
button-night-long = Malam panjang: ya
button-night-short = Malam panjang: tidak
button-skip-night = Lewati malam ini
button-end-series = Akhiri rangkaian
button-take-over = Ambil alih
button-night-done = Selesai
button-show-night = Tampilkan
words-unused = Perintah itu tidak memakai kata tambahan, jadi kata-katamu tidak kupakai.
zone-ask = 🌍 Grup ini di zona waktu mana? Balas pesan ini dengan kota besar terdekat, atau kirim { $command }
zone-is = 🕒 Zona waktu grup ini { $name }. Di sana sekarang { $weekday }, { $time }.
night-local-time = { $weekday }, { $date }, pukul { $time } ({ $zone })
night-ahead = Ada malam permainan yang akan datang:
night-moved = Malam permainan punya jadwal baru:
night-untimed = Malam permainan tak lagi berjadwal: dimulai saat tuan rumah memulainya. Tempatmu tetap ada.
night-are-you-here = Kamu hadir? Hanya yang menjawab yang main.
night-asking-untimed = Hanya yang bertanda ✓ yang main: ketuk “{ button-join }” kalau hadir.
night-one-table = Yang hadir terlalu sedikit untuk penyisihan, jadi mereka main satu permainan biasa.
standing-title = 🌙 <b>Malam permainan, setiap { $weekday } pukul { $time } ({ $zone })</b>
standing-next = Berikutnya: { $time }. Gabung sekali, dan kamu ikut setiap minggu.
standing-ahead = Malam permainan mingguan berikutnya:
standing-regular = Kamu pemain tetap: kuingatkan tiga jam sebelum tiap malam. Berikutnya:
standing-reminder = Malam permainan mingguanmu mulai { $time }. Sepuluh menit sebelumnya kutanya apakah kamu hadir.
standing-away = Baik, minggu ini tidak. Kamu tetap pemain tetap. Kalau ternyata bisa, ketuk “{ button-join }” di grup.
standing-lapsed = Kamu absen tiga malam berturut-turut, jadi aku berhenti mengingatkan. Untuk kembali, ketuk “{ button-join }” di grup.
standing-changes = <b>Malam mingguan.</b> Tombol ini hanya menggeser yang berikutnya:
standing-yours = Malam mingguan kini milikmu.
standing-confirm-end = Lewati malam ini saja, atau akhiri rangkaian mingguan? Semua yang mendaftar akan diberi tahu.
standing-skipped = Malam permainan minggu ini dilewati. Minggu berikutnya ada lagi.
standing-ended = Malam permainan mingguan berakhir: yang ini batal, dan tak ada lagi berikutnya.
standing-deserted = Tiga malam berturut-turut pemainnya kurang, jadi malam permainan mingguan berakhir.
refused-standing-taken = Di sini sudah ada malam mingguan. Pemiliknya atau admin bisa mengubahnya.
refused-past-next-week = Itu akan mencapai malam minggu berikutnya. Lewati saja yang ini.
refused-time-unreadable = Aku tak bisa membacanya sebagai hari dan jam. Coba “jumat 20:00”, “besok jam 8 malam” atau “8 Jan 19:30”.
refused-time-no-hour = Aku tak menemukan jamnya. Tambahkan, misalnya “jumat 20:00”.
refused-time-which-half = Pagi atau malam? Pakai format 24 jam, misalnya 08:00 atau 20:00.
refused-time-which-day = Itu bisa berarti lebih dari satu hari. Sebutkan tanggalnya, misalnya “8 Jan 20:00”.
refused-time-no-such = Tanggal atau jam itu tidak ada.
refused-time-past = Waktu itu sudah lewat. Sebutkan hari yang akan datang.
refused-time-clocks-change = Malam itu jam digeser, dan waktu itu terlewat atau berulang. Pilih yang lain.
refused-zone-unknown = Aku tak kenal zona waktu itu. Coba negara, ibu kota, atau kota terbesarnya, misalnya Jakarta atau Makassar.
refused-zone-several = Di sana ada lebih dari satu zona waktu. Sebutkan kota besar di zonamu.

## What people type for a time

typed-today = hari ini, malam ini, nanti malam, sore ini
typed-tomorrow = besok, esok
typed-day-after = lusa
typed-next = depan
typed-every = setiap, tiap
typed-at = jam, pukul, pkl
typed-hours = h
typed-morning = pagi
typed-afternoon = sore, sore ini
typed-evening = malam, malam ini, nanti malam
typed-filler = hari, pada, tanggal, tgl, ini
typed-weekdays = senen; slasa; rebo; kemis; jum’at; saptu; ahad

## Statistics

stats = <b>{ $name } di grup ini</b>
stats-everywhere = <b>{ $name }, di semua meja</b>
stats-none = Belum ada permainan yang selesai.
stats-rating = Poin: { $points }
stats-games = Main: { $games } · Juara: { $titles }
stats-streak = Menang beruntun: { $streak } · Terbaik: { $best }
stats-bluffs = Klaim yang berupa gertakan: { $part } dari { $whole } ({ $percent }%)
stats-through = Gertakan yang lolos: { $part } dari { $whole } ({ $percent }%)
stats-challenges = Tantangan yang tepat: { $part } dari { $whole } ({ $percent }%)
stats-nemesis = Musuh bebuyutan: { $name }, sudah memberi { $count } api
stats-computers = <b>Dengan bot</b>
stats-achievements = <b>Pencapaian: { $count } dari { $all }</b>
top-all-time = <b>Sepanjang masa</b>
top-month = <b>Bulan ini</b>
top-computers = <b>Dengan bot</b>
top-nights = <b>Malam yang dimenangi</b>
top-line = { $place } { $name }: { $points } · menang { $titles } dari { $games }
top-provisional = { $mark } Sementara: kurang dari { $games } permainan
top-none = Belum ada peringkat. Selesaikan satu permainan!

## Settings

settings = <b>Aturan meja dan pengaturan</b>
settings-note = <i>Admin tinggal mengetuk untuk mengubah. Aturan baru berlaku mulai meja berikutnya. Rapikan menghapus klaim satu ronde setelah tercantum di hasilnya.</i>
settings-topics = Meja boleh dibuka di { $count } topik.
settings-private = Mau pakai bahasa apa di sini? Grup punya pengaturan sendiri.
setting-rising-on = Klaim: naik
setting-rising-off = Klaim: bebas
setting-exact-on = Jujur: persis
setting-exact-off = Jujur: minimal
setting-faces-on = Rincian: mata dadu
setting-faces-off = Rincian: kombinasi
setting-strikes = Api: { $count }
setting-turn-seconds = Waktu: { $clock }
setting-admins-open-on = Meja: admin
setting-admins-open-off = Meja: siapa saja
setting-most-seats = Kursi: { $count }
setting-computers-on = Bot: ya
setting-computers-off = Bot: tidak
setting-pictures-on = Gambar: ya
setting-pictures-off = Gambar: tidak
setting-tidy-on = Rapikan: ya
setting-tidy-off = Rapikan: tidak
setting-late-seats-on = Menyusul: ya
setting-late-seats-off = Menyusul: tidak
setting-language = Bahasa: { $language }
setting-follow-app = Ikuti aplikasiku
setting-topic-only = Main hanya di topik ini
setting-topic-all = Izinkan semua
setting-topic-allow = Izinkan topik ini
setting-topic-bar = Larang topik ini

## Other replies

unseat-whom = Siapa yang harus meninggalkan kursinya?
confirm-end = Admin anonim meminta permainan diakhiri. Kalau kamu masih ikut main, kamu dihitung kalah, jadi mohon konfirmasi.
quit-which = Mau keluar dari meja mana? Kalau permainan sudah mulai, kamu tak bisa kembali.
quit-sure = Keluar dari permainan di <b>{ $title }</b>? Kalau sudah mulai, kamu tak bisa kembali.
stayed = Kursimu tetap milikmu.
watching = Aku akan mengabarimu lewat chat pribadi saat meja berikutnya dibuka di sini.
watching-unreachable = Buka bot dan mulai chat di sana, nanti kukabari saat meja berikutnya dibuka di sini.
next-game = Ada meja yang baru dibuka. Ayo duduk!
forget = <b>Lupakan kamu?</b> Aku akan menghapus nama, statistik, pencapaian, dan permainanmu melawan bot, dan kamu keluar dari semua meja. Di permainan orang lain kamu menjadi “{ forgotten }”. Ini tak bisa dibatalkan.
forget-done = Nama dan catatanmu sudah dihapus. Kalau kamu mengirim pesan atau main lagi, kamu mulai dari awal.
forget-kept = Tidak ada yang dihapus.
refused-banned = Pengelola bot ini telah memblokir kamu. /mydata dan /forgetme tetap berfungsi.
table-cleared = Meja sudah dibereskan.
no-games = Kamu tidak sedang di meja mana pun.
private-chatter = Aku hanya paham tombol dan perintah. Kirim /dice untuk melihat permainanmu, atau /help.
departure = Bot ini privat, jadi aku pamit. Agar aku bisa tinggal, pengelolanya dapat menambahkan { $id } ke ALLOWED_CHATS.
banned-group = Pengelola bot ini telah memblokir grup ini, jadi aku keluar.
mydata = Ini semua yang aku simpan tentang kamu, kecuali dadu tersembunyi dari permainan yang masih berjalan. /forgetme menghapusnya.

## Refusals: each is a toast, or the reply to a command

refused-slow-down = Pelan-pelan dulu!
asked-again = Kamu baru saja memintanya. Salinan baru kukirim dalam satu menit.
tap-again = Itu ketukan ganda. Ketuk lagi kalau memang sengaja.
fault = Ada gangguan di pihakku, dan tak ada yang berubah. Coba lagi, ya.
refused-game-over = Permainan itu sudah selesai.
refused-not-seated = Kamu tidak duduk di meja ini.
refused-already-out = Kamu sudah tersingkir dari permainan ini.
refused-not-your-move = Belum giliranmu.
refused-out-of-date = Tombol itu sudah kedaluwarsa.
refused-box-taken = Kamu sudah mengambil kotak: dadumu ada di chat pribadi.
refused-box-not-taken = Pilih dulu “{ button-bluff }” atau “{ button-take }”.
refused-top-call = Klaim itu tak terkalahkan. Tinggal bilang “{ button-bluff }”
refused-no-roll-left = Kocokanmu sudah habis. Buat klaimmu.
refused-all-kept = Kelima dadu ditahan. Lepas satu, atau buat klaim.
refused-illegal-call = Klaimmu harus lebih tinggi dari sebelumnya.
refused-still-playing = Selama masih main, kamu hanya boleh mengeluarkan yang melewatkan giliran atau sudah keluar dari grup.
refused-unreadable = Aku tak bisa membaca meja ini. Pemain atau admin bisa membereskannya dengan perintah endgame.
refused-no-hint = Petunjuk hanya ada saat main sendiri melawan bot.
refused-nobody-to-unseat = Orang itu tidak main di meja ini.
refused-table-live = Sudah ada meja yang dibuka di sini.
refused-as-channel = Aku tak tahu siapa kamu kalau mengirim sebagai saluran atau anonim. Pakai tombol saja: ketuk “{ button-join }” untuk duduk sebagai dirimu.
refused-no-table = Belum ada meja di sini.
refused-lobby-closed = Meja itu sudah ditutup.
refused-game-begun = Permainan sudah mulai. Ikut yang berikutnya, ya!
refused-too-late = Permainan sudah mulai, dan sudah terlambat untuk menyusul. Ikut yang berikutnya, ya!
refused-no-late-seats = Permainan sudah mulai dan tidak bisa disusul. Ikut yang berikutnya, ya!
refused-pause-used = Jatah jedamu di permainan ini sudah terpakai.
refused-pause-needless = Tidak perlu: jeda hanya untuk permainan berjalan dengan waktu giliran di bawah satu jam.
refused-not-paused = Kamu tidak sedang jeda.
refused-already-seated = Kamu sudah punya kursi.
refused-table-full = Meja sudah penuh.
refused-too-few = Butuh minimal dua pemain.
refused-too-many-tables = Kamu sudah duduk di meja sebanyak batasnya. Tinggalkan satu dulu.
refused-night-running = Malam permainan sedang berlangsung di sini. Ikut yang berikutnya!
refused-night-ahead = Sudah ada malam permainan yang akan datang. Perintah gamenight menampilkannya.
refused-night-begun = Malam permainan sudah dimulai.
refused-night-closed = Malam permainan itu sudah usai.
refused-night-too-few = Malam permainan perlu sedikitnya empat orang.
refused-night-time = Malam permainan bisa dijadwalkan lima menit sampai 60 hari ke depan.
refused-night-has-time = Malam permainan ini mulai sendiri sesuai jadwal.
refused-not-in-night = Kamu tidak ikut malam permainan ini.
refused-not-host = Hanya tuan rumah atau admin yang bisa.
refused-not-host-yet = Tuan rumah atau admin yang memulai. Setelah dua menit, siapa pun di meja boleh.
refused-not-admin = Hanya admin yang bisa.
refused-unchecked = Telegram tidak menjawab saat aku bertanya tentang grup ini. Coba lagi, ya.
refused-groups-only = Itu hanya bisa di grup. Tambahkan aku ke grup dan coba di sana.
refused-private-only = Itu hanya bisa di chat pribadi kita.
refused-admins-open = Di grup ini, hanya admin yang membuka meja.
refused-may-not-write = Hanya yang boleh menulis di grup ini yang bisa main di sini.
refused-unseated = Kamu dikeluarkan dari meja ini. Ikut yang berikutnya, ya!
refused-wrong-topic = Meja tak bisa dibuka di topik ini.
refused-no-computers = Grup ini main tanpa bot.
refused-solo-live = Kamu sudah punya permainan di sini. Kirim /dice untuk melihatnya, atau /leave untuk menyerah.
