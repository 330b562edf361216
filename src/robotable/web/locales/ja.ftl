### Japanese. The translation is model-made, and no native speaker has checked it.
###
### Sentences are in です・ます, and buttons and captions in the plain form. Names take no さん.
### Punctuation is full-width, digits are half-width, and no space stands around a parameter.
###
### table テーブル, seat 席, host ホスト, device 端末, organiser 幹事, rating レート, draft 下書き, board ボード, cell マス
###
### Ricochet Robots ハイパーロボット, destination and target ゴール, move 手, route ルート, bid 宣言, blocker ストッパー,
### barrier 反射板, must ricochet 曲がってゴール, swirl うずまき, ladder ステップアップ, catch-up 追い上げ. Directions are 上下左右.
###
### RoboRally ロボラリー, register レジスタ, flag フラッグ, belt コンベア, gear 歯車, pit 穴, trap door 落とし戸, crusher プレス機,
### repair site 修理場, upgrade site 改造場, destroyed 大破, re-enter 復帰, out 脱落, power down 電源オフ, helper おたすけ,
### variant 追加ルール. Directions are 東西南北, since 左 and 右 are the robot's own.
###
### Hold 'Em ホールデム, open オープン, declare 宣言, pencil 仮置き, the Button 親マーカー, trump 割り込み (トランプ means playing cards)

x-drafts-noun =
    { $noun ->
        [board] ボード
       *[draft] 下書き
    }
x-coach-who =
    { $who ->
        [you] あなた
       *[other] { $name }
    }
x-finding-flag = フラッグ{ $number }（{ $x },{ $y }）
x-element-load =
    { $load ->
        [flags] ロボットやフラッグ
       *[robots] ロボット
    }
x-alone-from =
    { $after ->
        [0] 最初の配置から
       *[other] { $after }手目のあとから
    }
x-color =
    { $color ->
        [red] 赤
        [green] 緑
        [blue] 青
        [yellow] 黄色
        [black] 黒
       *[other] { $color }
    }
x-first-color =
    { $first ->
        [red] 赤
        [green] 緑
        [blue] 青
        [yellow] 黄色
       *[black] 黒
    }
x-second-color =
    { $second ->
        [red] 赤
        [green] 緑
        [blue] 青
        [yellow] 黄色
       *[black] 黒
    }
x-diagnosis-element =
    { $element ->
        [pusher] プッシャー
        [crusher] プレス機
        [laser] レーザー
       *[other] { $element }
    }

## pages.ftl

language-name = 日本語
language-locale = ja-JP
page-no-script = RobotableにはJavaScriptが必要です。ブラウザの設定でオンにしてください。
page-not-loaded = ページを読み込めませんでした。Wi-Fiやインターネットにつながっているか確かめてください。
    .again = もう一度
page-too-old = このブラウザは古いため、Robotableが動きません。更新するか、別の端末を使ってください。テレビなら、パソコンをつなぐか、画面をキャストする方法もあります。Chrome 85、Safari 15.4、Firefox 101以降が必要です。
page-not-found = ページが見つかりません
    .tab = ページが見つかりません · Robotable
    .help = アドレスが途中で切れているか、まちがっているようです。テーブルに参加するには、ホームでコードを入力してください。
    .home = ホームへ
preview-home = Robotable
    .description = みんなのスマホで遊べる、ロボットのボードゲーム。インストールはいりません。
preview-table = Robotableでいっしょに遊びましょう
    .description = リンクを開いて名前を入れるだけで参加できます。観戦だけでもどうぞ。
preview-tv = Robotableのテーブルを観戦
    .description = ボードと順位を大きな画面で。
preview-club = Robotableのクラブに入りませんか
    .description = いっしょに遊んで、毎回の成績を残しましょう。
preview-replay = Robotableのリプレイ
    .description = ゲームを1手ずつ見返せます。
preview-picture = にこやかなロボット

## clubs.ftl

club-pitch = クラブは、よくいっしょに遊ぶ家族や仲間の集まりです。成績が記録され、メンバーだけが見られます。
club-name = クラブの名前
club-found = クラブを作る
club-join-title = 「{ $club }」に入る
club-join-help = あなたの名前、クラブのテーブルでのゲーム、今日のパズルの結果がメンバーに見えるようになります。
club-join = クラブに入る
club-enter = クラブへ
club-join-lost = メンバーだったのに端末をなくしたときは、幹事に新しいリンクをもらえば、成績を引き継げます。
club-outside = クラブはメンバーだけが見られます
club-outside-help = メンバーに招待リンクをもらってください。
club-other-player = 別のプレイヤーで遊ぶ
club-retry = もう一度
club-open-table = テーブルを開く
club-open-table-help = このページとメンバーのホームに表示されます。席につくのは来た人だけです。
club-games = 最近のゲーム
club-download = CSVをダウンロード
club-standings = 成績表
club-which-season = シーズン
club-all-time = 通算
club-season = シーズン{ $season }（{ $from }から）
club-column =
    .member = メンバー
    .games = 対戦
    .wins = 勝ち
    .rating = レート
club-no-standings = まだゲームがありません。クラブのテーブルで2人以上が対戦すると記録されます。
club-rating-help = レートは1000から始まり、強い相手に勝つほど大きく上がります。ボットやひとりでのゲームは数えません。
club-progress = 上達の記録
club-progress-whose = 記録を表示するメンバー
club-no-progress = クラブでこのゲームを遊んだメンバーを選んでください。
club-plot =
    { $figure ->
        [level] ステップアップの各ゲーム後のレベル
       *[rating] 各ゲーム後のレート
    }
    .up =
        { $figure ->
            [level] レベル
           *[rating] 通算レート
        }
    .across =
        { $figure ->
            [level] ステップアップのゲーム数
           *[rating] ゲーム数
        }
club-members = メンバー{ $count }人
club-joined = { $when }に入会
club-organiser = 幹事
club-invite = 招待
club-invite-title = クラブに招待する
club-invite-help = このリンクを開いた人はだれでも入会でき、成績表を見られます。
club-member-menu = { $name }のメニュー
club-link = 新しいリンクを渡す
club-link-help = { $name }が端末をなくしても、新しいリンクで戻ってこられます。本人のほかの端末には通知が届きます。
club-link-title = { $name }の新しいリンク
club-link-given = { $name }だけに渡してください。7日以内に1回だけ使え、はじめはこのクラブにだけ入れます。
club-hand-over = 幹事にする
club-remove = クラブから外す
club-remove-help = 外した人が戻ってこられないよう、招待リンクも新しくなります。
club-settings = クラブの設定
club-rename = 名前を変える
club-new-season = シーズン{ $season }を始める
club-new-season-help = 新しいシーズンの成績はゼロから始まります。前のシーズンと通算の成績は残ります。
club-new-invite = 招待リンクを作り直す
club-new-invite-help = 古いリンクは使えなくなります。メンバーはそのままです。
club-leave = クラブをやめる
club-leave-help = また入れば、成績は元に戻ります。
    .organiser = 次の幹事は{ $name }になります。別の人にしたいときは、先にその人を幹事にしてください。
    .last = あなたが最後のメンバーなので、クラブと成績は削除されます。

## diagnoses.ftl

diagnosis-not-a-choice = { $choices }から選んでください
diagnosis-field-missing = この項目がありません
diagnosis-field-unknown = そのようなキーはありません
diagnosis-not-an-object = JSONオブジェクトが必要です
diagnosis-not-a-list = リストが必要です
diagnosis-not-a-whole-number = 整数が必要です
diagnosis-not-a-string = 文字列が必要です
diagnosis-not-a-boolean = trueかfalseが必要です
diagnosis-too-low = { $least }以上にしてください
diagnosis-too-high = { $most }以下にしてください
diagnosis-too-short = 長さは{ $least }以上にしてください
diagnosis-too-long = 長さは{ $most }以下にしてください
diagnosis-field-invalid = この値はここでは使えません
diagnosis-not-text = UTF-8のテキストではありません。UTF-8で保存してください
diagnosis-repeated-key = キー{ $key }が2回あります
diagnosis-json-long-number = JSONに長すぎる数値があります
diagnosis-json-too-deep = JSONの入れ子が{ $most }段を超えています
diagnosis-json-cut-off = ここから始まるJSONが途中で切れています
diagnosis-not-json = { $column }文字目がJSONとして正しくありません
diagnosis-json-count = JSONオブジェクトは1個のはずですが、{ $count }個あります
diagnosis-boolean-for-number = { $found }ではなく、整数が必要です
diagnosis-not-an-id = 文字列か整数が必要です
diagnosis-wrong-shape = [{ $parts }]の形にしてください
diagnosis-endless-number = 大きすぎる数値があります
diagnosis-course-size = コースが{ $size }です。1辺は1〜{ $most }にしてください
diagnosis-off-the-course = { $cell }はコースの外です
diagnosis-two-floors = マス{ $cell }に床が2種類あります
diagnosis-two-docks = マス{ $cell }にドックが2つあります
diagnosis-two-flags = マス{ $cell }にフラッグが2本あります
diagnosis-on-a-pit = { $cell }は穴です
diagnosis-element-registers = { $cell }の{ x-diagnosis-element }には、1〜{ $most }のレジスタの指定が必要です
diagnosis-element-beams = { $cell }の{ x-diagnosis-element }には、ビームが1〜{ $most }本必要です
diagnosis-course-mark-or-comment = { $found }はキーワードでもマス（. { $marks } や d1, d2...）でもありません。マスの行では # は穴なので、コメントは // で始めてください
diagnosis-course-mark = { $found }はキーワードでもマス（. { $marks } や d1, d2...）でもありません
diagnosis-course-repeated-line = 「{ $keyword }」の行が2つあります
diagnosis-course-too-large = コースの1辺は{ $most }マスまでです
diagnosis-course-line-beams = 「{ $example }」のような行にしてください。ビームは1〜3本です
diagnosis-course-line-registers = 「{ $example }」のような行にしてください。レジスタは1〜5です
diagnosis-course-line = 「{ $example }」のような行にしてください
diagnosis-course-row-length = この行は{ $count }マスですが、上の行は{ $width }マスです
diagnosis-course-off-board = { $x },{ $y }は、この{ $size }のボードの外です
diagnosis-course-format = このバージョンが読めるコース形式は{ $known }で、{ $found }は読めません
diagnosis-course-repeated-board = { $board }という名前のボードが2枚あります
diagnosis-course-repeated-flag = { $number }番のフラッグが2本あります
diagnosis-course-flags-on-one-cell = { $x },{ $y }にフラッグが2本あります
diagnosis-course-keyword = course、about、place、flag、dock、boardのどれかが必要ですが、{ $found }があります
diagnosis-course-quoted = 「quoted course "Either // Or"」のように、JSON文字列を使った行にしてください
diagnosis-course-empty-board = ボード{ $board }に行がありません
diagnosis-course-unknown-board = { $board }というボードはありません。あるのは{ $boards }です
diagnosis-course-overlap = ボード{ $board }が、{ $x },{ $y }で別のボードと重なっています
diagnosis-course-too-many-elements = 次のものは、1つのコースに合計{ $most }個までです：{ $keywords }
diagnosis-course-flag-numbers = フラッグには1から順に、重複なく番号を付けてください。今は{ $numbers }です
diagnosis-course-many-flags = フラッグ{ $number }は、上限の{ $most }本を超えています
diagnosis-course-flag-footing = フラッグ{ $number }（{ $x },{ $y }）が穴の上かコースの外にあります
diagnosis-course-too-small = サイズは{ $size }ですが、ボードを置くには{ $needed }が必要です
diagnosis-course-no-name = コースに名前がありません。「course First Shift」のような行で始めてください
diagnosis-course-no-board = ボードが置かれていません。「{ $example }」のような行を足してください
diagnosis-course-dock-footing = ドック{ $number }（{ $x },{ $y }）が穴の上かコースの外にあります
diagnosis-course-docks-on-one-cell = { $x },{ $y }にドックが2つあります
diagnosis-course-few-docks = コースにはドックが2つ以上必要です
diagnosis-course-dock-numbers = ドックには1から順に、重複なく番号を付けてください。今は{ $numbers }です
diagnosis-course-no-flag = コースにはフラッグが1本以上必要です
diagnosis-tiled-repeated-flag = { $number }番のフラッグが、{ $first }と{ $second }の2か所にあります
diagnosis-tiled-unknown-tile = { $x },{ $y }のタイル{ $number }は不明です。Tiledで消すか置きかえてください
diagnosis-tiled-only-board = コースにはドック2つとフラッグ1本が最低限必要です。コースエディターでマップを開いて追加してください
diagnosis-tiled-few-docks = コースにはドックが2つ以上必要です。コースエディターでマップを開いて追加してください
diagnosis-tiled-no-flag = コースにはフラッグが1本以上必要です。コースエディターでマップを開いて追加してください
diagnosis-tiled-entities = マップではXMLの実体や属性を宣言できません
diagnosis-tiled-xml = { $column }文字目がXMLとして正しくありません
diagnosis-tiled-number = { $element }の{ $name }には整数が必要です
diagnosis-tiled-size = マップが{ $size }です。1辺は1〜{ $most }にしてください
diagnosis-tiled-sheet = このマップは、ロボラリーのタイルセット（{ $count }枚）で描かれていません
diagnosis-tiled-damaged = このレイヤーのタイルは壊れています
diagnosis-tiled-encoding = { $found }で保存されたレイヤーは読めません。Tiledで、マップのタイルレイヤー形式をCSVにしてください
diagnosis-tiled-long = このレイヤーのタイルが{ $count }枚を超えています
diagnosis-tiled-short = このレイヤーには、タイルが{ $count }枚中{ $found }枚しかありません
diagnosis-tiled-cells = マップのレイヤーは合計{ $most }マスまでです
diagnosis-tiled-no-map = このXMLの中身は{ $found }で、Tiledのマップではありません。.tmxファイルを選んでください
diagnosis-tiled-shape = マップの種類が{ $found }で、orthogonalではありません
diagnosis-tiled-object = タイル{ $number }がオブジェクトとして置かれています。タイルレイヤーに描いてください
diagnosis-tiled-empty = マップにタイルがありません
diagnosis-needs-option-cards = この追加ルールにはオプションカードが必要ですが、option_cardsがfalseです
diagnosis-two-clocks = のんびり対戦と時間制限は、どちらか一方を選んでください
diagnosis-superbot-in-teams = 「スーパーボット」は1人対全員なので、チームでは遊べません
diagnosis-capture-fixed = この追加ルールはタッチして取るフラッグ用です。「フラッグ争奪戦」ではフラッグを運びます
diagnosis-capture-boards = 「フラッグ争奪戦」には、ドックベイなしで12×12のボードを2枚並べたコースが必要です。このコースは{ $size }です
diagnosis-capture-flags = 「フラッグ争奪戦」には、各ボードに1本ずつ、計2本のフラッグが必要です
diagnosis-capture-room = 「フラッグ争奪戦」には、各ボードの奥の6列に、穴でないマスが{ $cells }個必要です
diagnosis-game-docks = このゲームにはドックが{ $fewest }個以上必要ですが、コースには{ $count }個しかありません
diagnosis-game-flags = このゲームはフラッグを目指すレースですが、コースにフラッグがありません
diagnosis-toggle-flags = 「陣取り合戦」にはフラッグがちょうど3本必要ですが、コースには{ $count }本あります
diagnosis-war-lives = 「サバイバル戦」はライフをうばい合うため、無制限にはできません
diagnosis-war-flags = この追加ルールにはフラッグが必要ですが、「サバイバル戦」にはありません
diagnosis-not-a-direction = { $found }という方向はありません。N、E、S、Wを使ってください
diagnosis-not-a-whole-cell = { $found }はマスではありません。xとyを整数で指定してください
diagnosis-wall-off-board = { $cell }の壁は、{ $size }のボードの外です
diagnosis-block-off-board = { $cell }の入れないマスは、{ $size }のボードの外です
diagnosis-barrier-off-board = { $cell }の反射板は、{ $size }のボードの外です
diagnosis-target-off-board = { $cell }のゴールは、{ $size }のボードの外です
diagnosis-robot-off-board = { $cell }の{ x-color }のロボットは、{ $size }のボードの外です
diagnosis-wrong-list = { $key }は({ $parts })のリストにしてください
diagnosis-wall-side = { $cell }の壁の向きが{ $found }です。N、E、S、Wを使ってください
diagnosis-board-size = ボードが{ $size }です。1辺は{ $least }〜{ $most }にしてください
diagnosis-barrier-incomplete = { $cell }の反射板には、傾き（/ か \）とロボットの色が必要です
diagnosis-barrier-cell-taken = { $cell }の反射板が、入れないマスか別の反射板と重なっています
diagnosis-slow-classic = 宣言モードはのんびり対戦にできません。レースかステップアップを選んでください
diagnosis-empty-range = optimum_min（{ $least }）がoptimum_max（{ $most }）を超えています
diagnosis-set-and-board = 問題集にはボードが含まれています。boardは指定しないでください
diagnosis-set-on-ladder = ステップアップでは各自にチップを配るため、問題集は使えません。
diagnosis-set-needs-no-move = 第{ $number }問は0手で解けてしまいます。外してください
diagnosis-board-too-small = テーブルで遊ぶには、壁でゴールから切り離されていない空きマスが{ $least }個必要です
diagnosis-asp-rule = この規則は{ $fact }の事実を作りますが、規則は実行されません。事実を書き並べてください
diagnosis-asp-shape = 整数か#constの定数を使って、{ $shape }の形にしてください
diagnosis-asp-unknown-fact = 事実{ $fact }は不明です。{ $choices }を使ってください
diagnosis-asp-no-dim = ボードの大きさを示すdimの事実がありません
diagnosis-asp-dim-from-one = dimは1から数えます
diagnosis-asp-dim-missing = dim({ $number })がありません。1辺全体ならdim(1..{ $side })と書いてください
diagnosis-unknown-robot = { $found }というロボットはいません。色は{ $choices }です
diagnosis-asp-constant = 「#const dimension=16.」のような定数が必要です
diagnosis-asp-constant-twice = 定数{ $constant }に値が2つあります
diagnosis-asp-include = #includeは読み込まれません。そのファイルの事実をここに書いてください
diagnosis-asp-fact = 「pos(red,1,1).」のような、ピリオドで終わる事実が必要です
diagnosis-code-version = ボードのコードのバージョンが{ $version }です。入力ミスか、新しいRobotableのものです
diagnosis-code-damaged = ボードのコードがまちがっているか、途中で切れています
diagnosis-drawing-line-twice = 1つのボードに{ $key }が2回あります
diagnosis-drawing-stray-line = ボードの上のわく、「target: red」のような行、# のメモのどれかが必要です
diagnosis-drawing-unknown-line = { $key }は不明です。'id'、'target'、{ $rule }のどれかを使ってください
diagnosis-drawing-rule-ambiguous = { $rule }が上下どちらのボードのものかわかりません。関係ないほうのボードとの間に空行を入れてください
diagnosis-drawing-no-board = あとにボードがありません。「id:」の行はボードの上に書きます
diagnosis-drawing-no-target = ボードにゴールがありません。そのマスに{ $mark }を書いてください
diagnosis-drawing-no-target-color = ゴールに色がありません。ボードの下に「target: red」のような行を足してください
diagnosis-drawing-target-color = ゴールの色は{ $choices }のどれかにしてください
diagnosis-drawing-rule-value = 「must ricochet」はyesかnoにしてください
diagnosis-drawing-block-as-wall = # は入れないマス同士の間にしか書けません。壁は | と --- です
diagnosis-drawing-top-rim = 上のわくは、1マス{ $characters }文字で +---+---+ のように書いてください
diagnosis-drawing-tab = ボードにタブがあります。半角スペースを使ってください
diagnosis-drawing-line-length = ボードのこの行は{ $found }文字ですが、上のわくは{ $expected }文字です
diagnosis-drawing-bottom-rim = ボードはここで、マスの行の下に +---+---+ のようなわくを書いて終えてください
diagnosis-drawing-cells-expected = 両端が | のマスの行が必要です。マスの行と壁の行は交互に書きます
diagnosis-drawing-between-cells = マス[{ $x }, { $y }]と[{ $next }, { $y }]の間に{ $found }があります。ここに書けるのは | だけです
diagnosis-drawing-walls-expected = + で始まる行が必要です。マスの行と壁の行は交互に書きます
diagnosis-drawing-under-cell = マス[{ $x }, { $y }]の下に{ $found }があります。ここに書けるのは --- だけです
diagnosis-drawing-at-corner = マスの角に{ $found }があります。ここに書けるのは + か . だけです
diagnosis-drawing-several-targets = [{ $x }, { $y }]に2つ目のゴールがあります。パズルのゴールは1つだけです
diagnosis-drawing-in-cell = マス[{ $x }, { $y }]に{ $found }があります。ロボット（{ $robots }）、*、###、/g のような反射板を使ってください
diagnosis-drawing-second-robot = [{ $x }, { $y }]に2体目の{ x-color }のロボットがいます。黒はK、ゴールは * です
diagnosis-game-id-damaged = ゲームIDがまちがっているか、途中で切れています。0123+41+00F00FFF+21のような形です
diagnosis-game-id-robots = ゲームIDのロボットは{ $robots }体なので、3つ目の部分は{ $digits }けた必要です
diagnosis-game-id-vortex = ゲームIDのゴール{ $cell }は、そのボードのにじ色のゴールではありません
diagnosis-game-id-target = ゲームIDのゴール{ $cell }は、そのボードの{ x-color }のゴールではありません
diagnosis-dump-mistyped = DriftingDroidsのダンプがまちがっているか、途中で切れています。! から ! までをコピーし直してください
diagnosis-dump-version = DriftingDroidsのダンプのバージョンが{ $version }です。読めるのはバージョン0だけです
diagnosis-dump-robots = DriftingDroidsのダンプにロボットが{ $count }体います。パズルでは1〜{ $most }体です
diagnosis-dump-damaged = DriftingDroidsのダンプのデータが壊れています
diagnosis-dump-too-large = DriftingDroidsのダンプが大きすぎます。展開すると上限の{ $most }KBを超えます
diagnosis-dump-one-way-wall = { $cell }と{ $beyond }の間の壁は、片側からしかロボットを止めません
diagnosis-dump-several-targets = ダンプにゴールが複数あり、どれも有効になっていません。DriftingDroidsで1つ選んでください
diagnosis-dump-no-target = ダンプに有効なゴールがありません。DriftingDroidsで1つ選んでください
diagnosis-dump-barriers = DriftingDroidsには反射板がないため、ダンプには含められません
diagnosis-dump-too-narrow = ダンプには、1辺{ $least }マス以上のボードが必要です
diagnosis-dump-robot-missing = ダンプには{ x-color }のロボットが必要です。DriftingDroidsは赤、緑、青、黄色、黒の順にロボットを使います
diagnosis-fact-off-board = マス({ $x }, { $y })は、{ $width }×{ $height }のボードの外です
diagnosis-robot-placed-twice = { x-color }のロボットが2回置かれています
diagnosis-fact-robots-share-cell = { x-first-color }と{ x-second-color }のロボットが、どちらも({ $x }, { $y })にいます
diagnosis-no-target = ゴールがありません
diagnosis-several-targets = パズルのゴールは1つだけです。2つ目以降を消してください
diagnosis-not-a-compass-point = { $found }は方向ではありません。{ $choices }を使ってください
diagnosis-not-a-code = ボードのコード、ゲームID、DriftingDroidsのダンプのどれかが必要です
diagnosis-pddl-section-count = PDDLの問題には({ $section } ...)がちょうど1つ必要です
diagnosis-pddl-outside = { $found }がPDDLの問題の外にあります
diagnosis-pddl-unclosed = ここで開いたかっこが閉じられていません
diagnosis-pddl-domain = これはPDDLのドメインです。問題ファイルを指定してください
diagnosis-pddl-unknown-section = ({ $section } ...)は不明です。{ $choices }を使ってください
diagnosis-pddl-metric = 数えるのは手数だけです。(:metric minimize (total-cost))を使ってください
diagnosis-pddl-no-cells = cell-1-1のような名前のオブジェクトがありません
diagnosis-pddl-not-next = { $end }は、{ $start }の{ $side }側のマスではありません
diagnosis-pddl-costs = 数えるのは手数だけです。go-costは1、ほかのコストは0にしてください
diagnosis-pddl-fact = (next A B DIRECTION)、(blocked A DIRECTION)、(free A)、(at ROBOT A)のどれかが必要です
diagnosis-pddl-goal = ゴールは(at ROBOT CELL)の形にしてください
diagnosis-pddl-free-and-held = { $cell }はfreeなのに、ロボットがいます
diagnosis-pddl-not-free = { $cell }はfreeでないのに、ロボットがいません
diagnosis-pddl-one-way-wall = 壁が片側にしかありません。{ $missing }が足りません
diagnosis-pddl-next-missing = (next { $start } { $end } { $side })がありません
diagnosis-pddl-not-a-cell = { $found }はマスではありません。マスの名前はcell-1-1のような形です
diagnosis-pddl-not-a-robot = { $found }はロボットではありません。名前はrobot-1〜robot-{ $most }です
diagnosis-set-too-long = パズルが{ $most }問を超えています
diagnosis-several-puzzles = パズルが{ $count }問入っています。1問だけにしてください
diagnosis-no-puzzle = パズルが入っていません
diagnosis-unknown-puzzle-format = パズルは、JSON、ボードのコード、+---+ で始まる図、DriftingDroidsのゲームIDかダンプ、Roboyardのレベル、PDDL、ASPのどれかにしてください
diagnosis-level-cut-off = レベルが途中で切れているようです。最後の文に ; がありません
diagnosis-level-statement = { $found }は不明です。Roboyardのレベルは、「board:W,H;」、壁（「h3,2;」「v3,2;」など）、ロボット（「rr1,5;」など）、ゴール（「tr8,7;」など）でできています
diagnosis-level-size = Roboyardのレベルは、「board:16,16;」のようにサイズから始めてください
diagnosis-not-drawable = to_svgが描けるのはBoard、Puzzle、Positionですが、{ $found }が渡されました
diagnosis-key-misplaced = { $key }は不明です。{ $meant }は{ $within }の中ではなく、同じ階層に書きます
diagnosis-key-misspelt = キー{ $key }は不明です。{ $meant }のまちがいではありませんか？
diagnosis-key-holds-cells = キー{ $key }は不明なので、中のマスが無視されてしまいます。{ $choices }を使うか、メモなら'notes'に書いてください
diagnosis-key-holds-rule = キー{ $key }は不明なので、中のルールが無視されてしまいます。{ $choices }を使うか、メモなら'notes'に書いてください
diagnosis-puzzle-part-type = パズルの{ $part }は、{ $found }ではなく{ $kind }にしてください
diagnosis-no-robots = ロボットがいません
diagnosis-robot-on-block = { $cell }の{ x-color }のロボットが、入れないマスにいます
diagnosis-robot-on-barrier = { $cell }の{ x-color }のロボットが、反射板の上にいます
diagnosis-robots-share-cell = { x-first-color }と{ x-second-color }のロボットが、どちらも{ $cell }にいます
diagnosis-target-on-block = { $cell }のゴールが、入れないマスにあります
diagnosis-target-without-robot = ゴールは{ x-color }ですが、その色のロボットがいません
diagnosis-play-needs-moves = playには解の.movesのような手順が必要ですが、{ $found }が渡されました
diagnosis-not-a-move = 1手は('red', 'N')のような色と方向の組です。{ $found }は使えません
diagnosis-not-a-puzzle = { $function }にはPuzzleが必要ですが、{ $found }が渡されました
diagnosis-no-range-of-lengths = 手数の範囲が正しくありません。1〜{ $most }の中で、小さい順に指定してください
diagnosis-ricochet-in-one = 反射板がない場合、曲がってゴールするには2手必要です
diagnosis-course-part = コースにそのような部分はありません
diagnosis-course-board-side = 1辺は0以上、{ $most }マス以下にしてください
diagnosis-course-board-area = コースより広い範囲を占めています
diagnosis-not-unicode = 正しいUnicodeではありません
diagnosis-drive-players = このコースとゲームは{ $fewest }〜{ $most }人用です
diagnosis-replay-too-large = リプレイのオブジェクトとリストが{ $most }個を超えています
diagnosis-body-cut-off = 本文が途中で切れました
diagnosis-no-name = 名前か、プレイヤーのキーを指定してください
diagnosis-not-slow = 時間単位でのばせるのは、のんびり対戦だけです
diagnosis-not-a-replay = これはRobotableのリプレイではありません
diagnosis-newer-replay = このリプレイは新しいバージョンのRobotableで保存されています。開くには更新してください
diagnosis-replay-part = リプレイにそのような部分はありません
diagnosis-partial-replay = リプレイには、1ゲームが最初から最後まで入っている必要があります
diagnosis-replay-name = 席{ $seat }の分がありません
diagnosis-replay-unicode = 正しいUnicodeでないテキストが含まれています

## errors.ftl

request-unreachable = サーバーにつながりません。
request-failed = サーバーからエラー{ $status }が返されました。
sending-refused = { $action }は受け付けられませんでした。{ $reason }
sending-tap-refused = 今の操作は受け付けられませんでした。{ $reason }
sending-accepted = { $action }が届きました。
error-no-such-table = そのコードのテーブルはありません。
error-code-taken = このコードは別のテーブルが使っています。
error-table-full = 満席です。この設定では{ $most }人までです。
error-table-locked = ホストが参加を締め切りました。観戦はできます。
error-game-started = ゲームはもう始まっています。観戦して、終わったら参加できます。
    .playing = ゲームの途中です。
error-no-token = 席についているプレイヤーだけができます。
error-bad-token = このテーブルにあなたの席はありません。
error-bad-invite = このリンクは使用済みか、作り直されています。ホストに新しいリンクをもらってください。
error-no-such-seat = その席にはだれもいません。
    .not-removed = このゲームが始まってから、その席から外された人はいません。
error-seat-in-use = { $name }は接続中なので、席を移せるのは本人だけです。
error-not-host = ホストだけができます。
    .stand-in = ホスト代理にできるのは、ゲームの進行だけです。
error-not-here = ホストになれるのは、今ここにいる人だけです。
error-too-few-players = このゲームには{ $fewest }人必要です。だれかを招待するか、ボットを追加してください。
error-uneven-teams = 人数をそろえて、{ $size }人ずつの{ $teams }チームにしてください。
    .odd = チーム戦は4人、6人、8人で遊べます。今は{ $count }人です。
error-too-many-players = この設定では{ $most }人までです。今は{ $count }人います。
error-paused = ホストがゲームを一時停止しています。
error-reactions-muted = ホストがリアクションをオフにしています。
error-too-late = 間に合いませんでした。ゲームは先に進んでいます。
    .game = そのゲームはもう終わりました。
    .round = そのラウンドはもう終わりました。
    .turn = そのターンはもう終わりました。
error-not-playing = あなたはこのゲームに参加していません。
    .lobby = ゲームはまだ始まっていません。
    .finished = ゲームは終わりました。
    .no-robot = レース中のあなたのロボットはいません。
    .lesson-over = レッスンのターンは終わりました。
error-not-asked = 今はその操作をする番ではありません。
    .another-shows = ほかのプレイヤーがルートを見せています。
    .power-down = このターンの電源オフ予告は、もう変えられません。
error-wrong-phase = 今はできません。
    .dealing = 今はできません。次のチップを選んでいます。
    .thinking = 今はできません。砂時計はまだ動いていません。
    .bidding = 今はできません。砂時計が動いています。
    .demonstrating = 今はできません。ルートを見せているところです。
    .judging = 今はできません。ルートがパーかどうか調べています。
    .review = 今はできません。ラウンドは終わりました。
    .finished = 今はできません。ゲームは終わりました。
error-wrong-mode = このモードでは、ルートをまとめて送ってください。
    .bid-first = 先に宣言してください。このモードではルートを1手ずつ見せます。
error-bid-not-lower = すでに{ $moves }手です。これより少ない手数にしか変えられません。
error-not-a-solution = そのルートではチップを取れません。
error-no-such-robot = そのロボットはこのボードにいません。
error-goes-nowhere = { x-color }のロボットが元と同じマスに止まってしまいます。
    .off-board = そのロボットはボードの外にいます。
error-ends-on-barrier = { x-color }のロボットは反射板の上には止まれません。
error-endless-move = { x-color }のロボットがいつまでも止まりません。
error-none-found = 条件に合うパズルが見つかりませんでした。もう一度試すか、やさしい条件にしてください。
error-puzzle-in-play = このパズルは今、テーブルで出題中です。そのラウンドが終わってから試してください。
error-incomplete-program = すべてのレジスタにカードが必要です。
    .register = レジスタ{ $register }にカードが必要です。
error-register-locked = レジスタ{ $register }はロックされています。
error-not-in-hand = そのカードは手札にありません。
error-card-used-twice = 1枚のカードを2つのレジスタには置けません。
error-no-flop = フロップとオープンのレジスタは、ホールデムだけのルールです。
error-not-in-flop = そのカードはフロップにありません。
error-no-damage = 電源オフを予告できるのは、ダメージのある稼働中のロボットだけです。
error-no-power-down = 「ポンコツロボ」では電源オフにできません。
error-answer-needed = 今はあなたが答える番です。するか、しないかを選んでください。
error-illegal-entry = そのマスには復帰できません。
    .facing-robot = { $cells }マス以内のロボットのほうを向いて復帰することはできません。
error-option-unavailable = そのオプションカードは今は使えません。
error-no-such-choice = それは選択肢にありません。
error-illegal-pair = 持っているオプションカードでは、その2枚をペアにできません。
    .too-many = ペアが多すぎて、レジスタに置くカードが足りなくなります。
error-no-such-course = このサーバーにそのコースはありません。
error-no-such-lesson = そのレッスンはありません。
error-no-such-puzzle = そのパズルはありません。
error-malformed =
    .name-length = 名前は1〜{ $most }文字にしてください。
    .name-lines = 名前はふつうの文字で、1行にしてください。
    .name-invisible = 名前には目に見える文字が必要です。
    .date = その日付はありません。2027-01-31のように書いてください。
    .no-course = このサーバーにそのコースはありません。
    .fourth-life = ライフを4にするには{ $fewest }人必要ですが、このコースのドックは{ $docks }個です。
request-fault-in-field = { $field }：{ $cause }
request-fault-at-line = { $line }行目：{ $cause }
error-too-large = 上限の{ NUMBER($limit, useGrouping: 0) }KBを超えています。
error-no-such-replay = このリンクのリプレイはありません。
error-newer-format = 新しいバージョンのRobotableで保存されています。開くには更新してください。
error-no-key = プレイヤーだけができます。先に名前を入力してください。
error-bad-key = そのプレイヤーはもうこの端末にいません。本人の個人リンクを開いてください。
error-bad-link = この個人リンクはもう使えません。新しく作ってください。
error-key-limited = 幹事のリンクで入れるのは、今のところそのクラブだけです。
    .seat = あなたの席は別の端末にあります。ホストに頼んで、この端末に移してもらってください。
error-no-such-club = そのクラブには入っていません。
    .invite = この招待はもう使えません。新しい招待をもらってください。
error-no-such-member = そのプレイヤーはクラブにいません。
error-not-organiser = クラブの幹事だけができます。
error-not-next-season = 次はシーズン{ $season }です。
error-club-limit = 入れるクラブは{ $most }個までです。
error-club-full = クラブのメンバーは{ $most }人までです。
    .shared = クラブの保存場所がいっぱいです。先に何かを削除してください。
error-player-full = サーバーのあなたの保存場所がいっぱいです。いくつか削除してください。
error-too-many-requests = このネットワークからのアクセスが多すぎます。{ request-wait }
error-too-many-guesses = このネットワークで、コードのまちがいが続いています。{ request-wait }
error-too-many-passwords = このネットワークで、パスワードのまちがいが続いています。{ request-wait }
error-password-needed = それにはサーバーのパスワードが必要です。友だちのテーブルには、なしで参加できます。
error-wrong-password = パスワードがちがいます。大文字と小文字を確かめて、もう一度どうぞ。
error-too-many-tables = このネットワークから開かれたテーブルが多すぎます。{ request-wait }
error-too-many-new-clubs = このネットワークから作られたクラブが多すぎます。{ request-wait }
error-too-many-new-players = このネットワークから作られたプレイヤーが多すぎます。{ request-wait }
error-too-many-belongings = このネットワークからの保存が多すぎます。{ request-wait }
error-too-many-reactions = リアクションを送るのが速すぎます。{ request-wait }
request-wait = { $seconds }秒後にもう一度試してください。
error-too-many-connections = 接続が多すぎます。少し待ってから試してください。
    .network = このネットワークの端末で開いているテーブルが多すぎます。いくつか閉じてください。
    .watchers = このテーブルは観戦者でいっぱいです。
    .seat = この席を開いているタブが多すぎます。いくつか閉じてください。
error-too-many-searches = ソルバーがほかの探索で混んでいます。少し待ってから試してください。
error-too-many-uploads = サーバーがほかのリプレイで混んでいます。少し待ってから試してください。
error-server-full = このサーバーでは、これ以上テーブルを開けません。あとで試してください。
error-busy = テーブルの操作が混み合っています。何も変わっていないので、もう一度試してください。
error-unavailable = データベースが動いていないため、保存できません。少し待ってから試してください。
    .disk-full = サーバーのディスクがいっぱいで、保存できません。少し待ってから試してください。
error-bad-origin = ほかのサイトのページからは、このサーバーを使えません。
error-server-fault = サーバーでエラーが起きました。何も変わっていません。

## history.ftl

games-current = あなたのテーブル
games-past = これまでのゲーム
games-all = すべて見る
games-more = もっと見る
games-my-page = { $name }のロボット、ゲーム、端末
games-have-link = 個人リンクを使う
games-table = テーブル{ $code }
games-table-with = テーブル{ $code }（{ $names }と）
games-clubs = あなたのクラブ
games-start-club = クラブを作る
games-at-club = { $game }（{ $club }）
games-count-for-club = ここでのゲームは「{ $club }」の成績になります
games-my-turn = あなたの番
games-status =
    { $status ->
        [lobby] 開始前
        [finished] 終了
       *[playing] プレイ中
    }
games-nobody-won = 勝者なし
games-you-won = あなたの勝ち
games-your-team-won = あなたのチームの勝ち：{ $names }
games-won = { $names }の勝ち
games-played-by = { $game }：{ $names }
games-alone = { $game }（ひとりで）
games-my-place = { $game }で{ $place }位（{ $names }と）
games-bot-played = { $game }（{ $names }と）。ボットが代わりにプレイしました。
games-carry-on = { $name }で続ける
tally-title =
    { $span ->
        [tonight] 今日の成績
       *[all] ここでの成績
    }
tally-games = { $count }ゲーム
tally-wins = { $wins }勝
tally-score = { $name }（{ $wins }勝）
tally-short =
    { $span ->
        [tonight] 今日の成績：{ $scores }
       *[all] ここでの成績：{ $scores }
    }

## home.ftl

home-dailies = 今日のパズル
home-daily-solved =
    { $days ->
        [0] クリア
        [1] クリア
       *[other] { $days }日連続クリア
    }
home-daily-streak = 連続{ $days }日をのばそう
home-more = そのほか

## host-password.ftl

host-password-title = このサーバーにはパスワードがあります
host-password-why = 必要なのはテーブルやクラブを作るときだけで、参加にはいりません。サーバーの管理者に聞いてください。パスワードはこの端末に保存されます。
host-password-field = パスワード
host-password-send = 次へ

## pace.ftl

pace-option = ペース
    .live = リアルタイム
    .slow =
        { $unit ->
            [day] 1ターン{ $count }日
           *[hour] 1ターン{ $count }時間
        }
pace-add-time =
    { $unit ->
        [day] { $count }日のばす
       *[hour] { $count }時間のばす
    }
pace-clock =
    .hours = { $hours }h
    .days = { $days }日
pace-come-back = このページは閉じても大丈夫です。全員が終わるか、{ $when }になると先に進みます。
pace-catching-up = いない間に起きたことをお見せします。
tab-your-turn = あなたの番です！{ table-window-title }

## player.ftl

player-rename = 名前を変える
player-name-taken = その名前は、この端末の別のプレイヤーが使っています。
player-robot = あなたのロボット
player-robot-nickname =
    { $robot ->
        [0] ドスン
        [1] ピコ
        [2] ホリベエ
        [3] ピョン
        [4] フワリ
        [5] ミソ
        [6] ボンボン
        [7] チョキ
        [8] クルル
        [9] チャッピ
        [10] テレスケ
       *[11] コメット
    }
player-robot-described =
    { $robot ->
        [0] 赤いウシの{ $name }
        [1] 青いボールの{ $name }
        [2] 黄色い工事屋さんの{ $name }
        [3] 緑のカエルの{ $name }
        [4] 紫のUFOの{ $name }
        [5] オレンジのネコの{ $name }
        [6] ピンクのウサギの{ $name }
        [7] 青緑のカニの{ $name }
        [8] 黄緑のヘリコプターの{ $name }
        [9] 茶色いやかんの{ $name }
        [10] あい色のテレビの{ $name }
       *[11] 白いロケットの{ $name }
    }
player-no-games = 遊び終えたゲームは、リプレイといっしょにここに残ります。
player-on-device = この端末のプレイヤー
player-add-another = プレイヤーを追加
player-nobody = だれが遊びますか？
player-nobody-help = 名前を入れると、ゲーム、レッスン、下書きが保存されます。パスワードはいりません。
player-new-name = 新しいプレイヤーの名前
player-add = 追加
player-paste-link = または個人リンクを貼り付ける
player-open-link = 開く
player-not-a-link = これは個人リンクではありません。そのプレイヤーのページで作ってください。
player-link-title = これは個人リンクです
player-link-help = プレイヤーを、ゲーム、レッスン、下書きごとこの端末で使えるようにします。自分のリンクのときだけ使ってください。
player-link-accept = この端末でも遊ぶ
player-link-decline = 今はしない
player-devices = ほかの端末
player-devices-help = 個人リンクがあれば、別のスマホやパソコンでも遊べます。この端末をなくしたときのために、安全な場所に控えておきましょう。
player-make-link = 個人リンクを作る
player-your-link = あなたの個人リンク
player-your-link-help = 別の端末で読み取るか、開いてください。無効にするまでは、リンクを知っている人ならだれでも{ $name }として遊べます。
player-key =
    { $kind ->
        [this] この端末
        [link] 個人リンク
       *[device] 別の端末
    }
player-key-since = { $when }から
player-key-revoke = 無効にする
player-key-remove = 外す
player-leave-title = { $name }をこの端末から外しますか？
player-leave-help = 個人リンクがあれば、{ $name }をデータごと戻せます。
player-leave-last = { $name }には個人リンクもほかの端末もないため、元に戻せなくなります。先にリンクを作ってください。
player-leave-confirm = この端末から外す
player-unsent = まだサーバーに届いていないデータがあります。少し待ってから試してください。
player-data = あなたのデータ
player-data-help = サーバーには、名前、ロボット、成績、レッスン、連続記録、ボード、下書きが保存されます。
player-download = ダウンロード
player-delete = すべて削除
player-delete-title = { $name }を削除しますか？
player-delete-help = すべてのテーブルから抜け、レッスンと下書きは削除され、これまでのゲームから名前が消えます。元には戻せません。
player-delete-cancel = キャンセル
player-delete-confirm = { $name }を完全に削除

## plot.ftl

plot-numbers = 数字で見る

## podium.ftl

podium-show = 表彰式
podium-to-board = ボード
podium-places = 順位と賞
podium-place = { $place }位
podium-you = あなた
podium-best = テーブルで一番

## reactions.ftl

reactions-send = リアクションを送る
reactions-title = リアクション
reaction-bravo = ナイス！
reaction-laugh = あはは！
reaction-wow = すごい！
reaction-oops = しまった！
reaction-thinking = うーん…
reaction-love = 最高！
reactions-at-table = このテーブルのリアクション
    .help = オフにすると、だれも送れなくなり、テレビにも出ません。
reactions-here = この端末のリアクション
    .help = プレイヤーが送る小さな絵です。

## recovery.ftl

recovery-title = { $name }の新しいリンク
recovery-made = { $when }に「{ $club }」の幹事が、別の端末で{ $name }として遊べるリンクを作りました。まだだれも開いていません。頼んだ覚えがなければ、取り消してください。
recovery-cancel = リンクを取り消す
recovery-opened = { $when }に、別の端末が「{ $club }」の幹事のリンクを使い、{ $name }として遊び始めました。あなたですか？
recovery-lock-out = いいえ、締め出す
recovery-confirm = はい、私です
recovery-confirm-help = 「はい」を選ぶと、その端末であなたのゲーム、クラブ、レッスン、下書きがすべて使えるようになります。
recovery-limited = 幹事のリンクで戻ったため、この端末で入れるのは今のところそのクラブだけです。あなたの別の端末で「はい、私です」を選ぶと、残りも使えます。別の端末がない場合は、入っているすべてのクラブからリンクをもらって14日たつと使えます。

## shell.ftl

list-gap = { "" }
list-comma = 、
list-more =
    { $items ->
        [settings] ほか{ $count }件
       *[names] ほか{ $count }人
    }
name-unknown = だれか
site-name = Robotable
site-home = Robotableのホーム
dialog-close = 閉じる
name-field = あなたの名前
device-language = 言語
    .automatic = ブラウザに合わせる
    .failed = 言語を読み込めませんでした。接続を確かめてください。
device-sound = サウンド
device-sound-help = この端末で効果音を鳴らします。
device-theme = テーマ
device-theme-help = この端末だけの設定です。
device-theme-auto = 自動
device-theme-light = ライト
device-theme-dark = ダーク
home-tagline = みんなのスマホで遊ぶ、ロボットのボードゲーム。
home-host = テーブルを開く
home-code = テーブルのコードで参加
home-join = 参加
home-by-yourself = ひとりで
home-replay = 保存したリプレイを開く
home-back = テーブル{ $code }に戻る
home-unofficial = 非公式版です。{ $games }の権利は各出版社にあります。
code-label = テーブルのコード
code-placeholder = コード
code-missing = コードはアルファベット5文字です。
code-tv-title = この画面にテーブルを映す
code-tv-help = プレイヤーの画面の上にある5文字を入力してください。
code-tv-show = 映す
code-tv-host = テーブルがまだなら、ここから開く
visit-title = { $host }と{ $game }
visit-sit = 席につく
visit-watch = 観戦する
visit-other-device = 別の端末でプレイ中なら、その端末のメニューで「別の端末に移す」を選んでください。電源が切れているときは、ホストが席を移せます。
visit-use-link = リンクを使う
visit-unseated = あなたの席はもうありません
visit-unseated-why = 退席したか、ホストに外されたか、席が別の端末に移りました。
visit-unseated-help = まちがって外されたときは、このページで待っていてください。ホストが席を戻せます。
visit-back = テーブルに戻る
visit-missing-help = 別のコードを試すか、テーブルを開く
visit-moving = 席をこの端末に移しています…
visit-wait = 少しお待ちください
visit-wait-help = 自動でもう一度つなぎます。
visit-connecting = サーバーを探しています…
visit-missing = テーブル{ $code }はありません
visit-second-seat = この端末は{ $name }としてプレイ中です
visit-second-seat-help = このリンクは、別の端末の席をここに移します。{ $name }としては遊べなくなります。
visit-stay = { $name }のままにする
table-help = 遊び方
table-menu = メニュー
table-invite = 友だちを招待
table-window-title = { $code } · { $game }
table-invite-button = テーブル{ $code }に招待
table-resume = 再開
table-pause = 一時停止
table-add-time = 30秒のばす
table-tv = テレビ画面を開く
table-end-game = 全員のゲームを終了する
table-deletion-date = だれも使わなければ、このテーブルは{ $day }に削除されます。
link-qr = リンクのQRコード
link-copied = コピーしました
link-copy = リンクをコピー
link-local-only = このコンピューターでしか開けません。スマホから開くには、{ $option }を付けてサーバーを起動してください。
lobby-too-few = あと{ $count }人必要です。友だちを招待するか、ボットを追加してください。
lobby-game = ゲーム
lobby-start = ゲームを始める
lobby-waiting = { $host }が始めるのを待っています
people-away = { $names }は離席中です
start-away-help = スマホがロックされているのかもしれません。戻ってくればそのまま遊べます。
start-wait = 戻るまで待つ
start-with-bots = 戻るまでボットに任せて始める
start-anyway = このまま始める
start-all-here = 全員そろいました
people-title = プレイヤー
people-count = { $count }/{ $most }人
seat-left = 退席
seat-away = 離席中
seat-bot =
    { $level ->
        [easy] 初級ボット
        [medium] 中級ボット
        [hard] 上級ボット
        [expert] 達人ボット
        [match] 互角ボット
       *[other] { $level }ボット
    }
seat-you = あなた
seat-host = ホスト
seat-stand-in = ホスト代理
seat-removed = 除外
seat-move-help = 別の端末で開いてください。1回だけ使えます。
seat-move = 別の端末に移す
seat-give = この席を人にゆずる
seat-to-bot = しばらくボットに任せる
seat-make-host = ホストにする
seat-leave = 退席する
seat-remove = 席から外す
seat-restore = 席に戻す
seat-restore-to = { $name }を席に戻す
seat-options = { $name }のメニュー
button-tap-again = { $label }：もう一度タップ
people-lock = 参加を締め切る
people-lock-help = 新しい人は席につけません。観戦はできます。
people-add-bot = ボットを追加
people-next-bot = 次のボットの強さ
people-bot-level =
    { $level ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] 達人
        [match] あなたと互角
       *[other] { $level }
    }
notice-joined = { $name }が参加しました
notice-left = { $name }が退席しました
notice-restored = { $name }が席に戻りました
notice-ended = { $name }がゲームを終了しました
notice-paused = { $name }が一時停止しました
notice-resumed = { $name }が再開しました
notice-more-time = { $name }が時間をのばしました
notice-new-host = { $name }がホストになりました
notice-bot-in = { $name }の代わりにボットがプレイします
notice-bot-out = { $name }がプレイに戻りました
notice-moved = { $name }が別の端末に移りました
banner-reconnecting = 再接続中…
banner-action-waits = 再接続中…{ $action }は送信待ちです。
banner-tap-waits = 再接続中…最後の操作は送信待ちです。
banner-last-game = 前のゲーム：{ $result }
banner-to-bot = ボットに任せる
banner-host-choosing = ホストがゲームを選んでいます
banner-next-game = 次のゲームが始まりました
banner-go = 移動する
banner-paused = 一時停止中
banner-nobody-here = だれかが戻るまで一時停止中
banner-bot-plays = ボットが代わりにプレイ中
banner-take-back = 自分で遊ぶ
stage-clock = 残り時間
stage-controls = 操作
finish-nobody = 勝者なし
finish-you = あなたの勝ち！
finish-stopped = 勝負がつく前に終了しました
finish-replay = リプレイ
finish-rematch = もう1回
finish-change-game = ゲーム変更
finish-host-picks = 次に何をするかはホストが選びます。
finish-shared = { $names }が同点で勝ち
finish-winner = { $name }の勝ち！
replay-title = リプレイ
replay-position = 再生位置
replay-back = 1つ戻る
replay-forward = 1つ進む
replay-pause = 一時停止
replay-play = 再生
replay-download = ダウンロード
replay-damaged = このリプレイは壊れていて、表示できません。
replay-open = リプレイを開く
replay-file = リプレイのファイル（ほかのサーバーのものも開けます）
replay-previous =
    { $chapter ->
        [turn] 前のターン
       *[round] 前のラウンド
    }
replay-next =
    { $chapter ->
        [turn] 次のターン
       *[round] 次のラウンド
    }
replay-bad-file = { $file }：{ $reason }
lesson-not-passed = レッスン{ $number }：{ $title }
lesson-passed = レッスン{ $number }：{ $title }（クリア）
drafts-choose = 削除する{ x-drafts-noun }をタップ
drafts-earlier = 以前の{ x-drafts-noun }
drafts-confirm = この{ x-drafts-noun }を削除しますか？
drafts-unsaved = ブラウザに空きがなく、{ x-drafts-noun }を保存できません。ページを閉じると消えてしまいます。
drafts-no-room = { x-drafts-noun }を保存する空きがありません
drafts-no-room-help = 今の{ x-drafts-noun }をブラウザに保存できません。別のものを開くと消えてしまいます。
drafts-stay = この{ x-drafts-noun }のままにする
drafts-cancel = キャンセル
drafts-delete-one = 選んで削除…
drafts-confirm-help = 元には戻せません。
drafts-delete = 削除する
drafts-keep = 残す
drafts-open-anyway = それでも開く

## tv.ftl

tv-join = スキャンするか、{ $site }でコードを入力
tv-sound = キーを押すと音が出ます
tv-last-seconds = あと{ $seconds }秒！

## rally/awards.ftl

podium-score-rally = フラッグ{ $flags }本
award-rally-flags-taken = フラッグ怪盗
    .detail = 相手のフラッグを{ $value }回うばった
award-rally-flags-claimed = フラッグ収集家
    .detail = フラッグを{ $value }回チームのものにした
award-rally-crowns = 王冠の主
    .detail = スーパーボットに{ $value }回なった
award-rally-pushes = ブルドーザー
    .detail = ほかのロボットを{ $value }回押した
award-rally-trumps = 勝負師
    .detail = { $value }回割り込んだ
award-rally-hits = 名スナイパー
    .detail = ほかのロボットに{ $value }回命中させた
award-rally-flags = 開拓者
    .detail = フラッグ{ $value }本に到達した
award-rally-comebacks = 七転び八起き
    .detail = 大破から{ $value }回復帰した
award-rally-belts = コンベアサーファー
    .detail = コンベアに{ $value }マス乗った
award-rally-option-cards = メカ好き
    .detail = オプションカードを{ $value }枚引いた
award-rally-repairs = 整備士
    .detail = ダメージを{ $value }点修理した
award-rally-gears = くるくるダンサー
    .detail = 歯車で{ $value }回まわった
award-rally-walls = 壁の検査員
    .detail = 壁に{ $value }回ぶつかった
award-rally-hits-taken = 鋼のボディ
    .detail = 攻撃を{ $value }回受け止めた
award-rally-cells = 探検家
    .detail = { $value }マス走った

## rally/coach.ftl

coach-title = あなたのコーチ
    .tab = { coach-title } · Robotable
coach-loading = コーチがゲームを見ています…
    .first = 新しいサーバーでは、最初の1回に15秒ほどかかります。
coach-unavailable = このゲームはふり返れません
error-not-your-game = このゲームを遊んだ人だけが見られます。
error-no-such-turn = そのターンはプログラムを組んでいません。
coach-turns = あなたのターン
    .previous = 前のターン
    .next = 次のターン
    .turn = ターン{ $turn }：{ $grade }
coach-grade =
    { $grade ->
        [best] ベスト
        [good] いい手
        [fair] もう一歩
        [miss] チャンスを逃した
       *[none] 判定なし
    }
coach-summary = { $turns }ターン中{ $good }ターンでいい手を選べました
    .modest = 発見がいっぱいのレースです
    .none = 判定できる選択がありません
    .unlucky = 運の悪いターンが{ $turns }回ありました。減点にはなりません。
coach-withheld = 最初の{ $turns }ターンは省いています。別の人がこの席にいたか、カードが記録されていないためです。
coach-skipped = とても長いレースなので、序盤の{ $turns }ターンは省いています。
coach-biggest-chance = 最大のチャンスを見る：ターン{ $turn }
coach-first-turn = ターンを順に見る
coach-race = レースの流れ
    .plot = ターンごとの、全員のゴールまでの距離
    .turns = ターン
    .cells = ゴールまでのマス数
coach-points = 勝負の分かれ目
coach-point-lead = ターン{ $turn }：{ x-coach-who }がトップに立ちました。
coach-point-destroyed = ターン{ $turn }：{ x-coach-who }のロボットが大破しました。
coach-point-finished = ターン{ $turn }：{ x-coach-who }がゴールしました。
coach-method = コーチが見るのは、あなたに見えていたものだけです。手札で組めるプログラムを試し、じゃまが入らない場合の行き先を示します。
    .title = コーチの判定方法
    .rivals = 別のプログラムのほうがよいと言うのは、相手のカードを予想して試しても結果がよい場合だけです。
    .limits = 電源オフ、大破後の復帰、オプションカードの選択は判定しません。相手の武器や装甲も考えに入れません。
    .rotating = ボードの回転は予測しません。
    .moving = 動くフラッグは、各ターンの終わりまでしか追いません。
    .cap = ターン制限は考えず、ゴールを目指します。
    .private = このページはあなただけが見られます。
coach-turn = ターン{ $turn }
coach-decisions = このターンの選択
coach-decision =
    { $kind ->
        [program] プログラム
        [declaration] 宣言{ $register }
        [trump] 割り込み{ $register }
       *[wait] 待ち{ $register }
    }
coach-played-timeout = 時間切れだったので、このプログラムは減点になりません。
coach-played-bot = このプログラムはボットが選びました。
coach-played-down = ロボットは電源オフ中でした。
coach-played-no-cards = 置けるカードがありませんでした。
coach-played-unknown = このプログラムは判定できません。実行されなかったカードをペアにしていたかどうか、記録がないためです。
coach-plan-own = あなた
coach-plan-best = コーチ
coach-plan-trump = 割り込んで先に動く
coach-plan-wait = 待つ
coach-program-best = この手札では、これよりよいプログラムは見つかりません。
coach-declaration =
    { $better ->
        [same] レジスタ{ $register }で「{ $card }」を宣言しました。これよりよい手は見つかりません。
       *[other] レジスタ{ $register }で「{ $card }」を宣言しました。コーチなら「{ $other }」を選びます。
    }
coach-trump =
    { $better ->
        [same] レジスタ{ $register }で{ $name }の前に割り込みました。問題のない判断です。
       *[other] レジスタ{ $register }で{ $name }の前に割り込みました。コーチなら待ちます。
    }
coach-wait =
    { $better ->
        [same] レジスタ{ $register }で{ $name }を先に行かせました。問題のない判断です。
       *[other] レジスタ{ $register }で{ $name }を先に行かせました。コーチなら割り込みます。
    }
coach-reason-lost =
    { $case ->
        [pit] あなたのルートは、レジスタ{ $register }で穴に落ちます。
        [edge] あなたのルートは、レジスタ{ $register }で場外に落ちます。
        [crushed] あなたのルートは、レジスタ{ $register }でプレス機につぶされます。
        [shot] あなたのルートは、レジスタ{ $register }でレーザーを受けて大破します。
       *[other] あなたのルートは、レジスタ{ $register }で大破します。
    }
coach-reason-doomed = この手札では、安全なルートはありませんでした。
coach-reason-finish = コーチのルートなら、レジスタ{ $register }でゴールします。
coach-reason-sooner = コーチのルートなら、{ $registers }レジスタ早くゴールします。
coach-reason-flag = コーチのルートなら、レジスタ{ $register }でフラッグ{ $flag }に着き、1ターン以上早くなります。
coach-reason-nearer = コーチのルートなら、フラッグ{ $flag }にもう{ $cells }マス近づけます。
coach-reason-damage = コーチのルートなら、ダメージが{ $points }点少なくすみます。
coach-reason-repair = コーチのルートなら、修理できるマスで終わります。
coach-reason-placed = コーチは、こちらのルートのほうが次のターンに有利だと考えています。
coach-reason-rivals = じゃまが入らなければコーチのルートが上ですが、相手の動きを考えると、あなたのルートも負けていません。
coach-trump-reason-lost =
    { $kind ->
        [trump] 先に動くとこのレジスタで大破しますが、待てば無事です。
       *[wait] 待つとこのレジスタで大破しますが、先に動けば無事です。
    }
coach-trump-reason-damage = コーチの選択なら、このレジスタのダメージが{ $points }点少なくすみます。
coach-trump-reason-placed =
    { $kind ->
        [trump] 相手の動きを考えると、待つほうが有利です。
       *[wait] 相手の動きを考えると、先に動くほうが有利です。
    }
coach-cost = コーチの見立てでは、約{ $registers }レジスタ分の差です。
coach-gear =
    { $whose ->
        [own] あなたのルートは、レジスタ{ $register }で「{ $option }」を使った場合のものです。
       *[best] コーチのルートは、レジスタ{ $register }で「{ $option }」を使います。
    }
coach-open-registers = オープンのレジスタには、最善のフロップのカードを表示しています。実際の宣言は別に判定します。
coach-alone = ルートは、じゃまが入らない場合の行き先です。
coach-show-real = 実際の動き
coach-upset-pushed = レジスタ{ $register }で{ $name }に押されました。
coach-upset-blocked = レジスタ{ $register }で{ $name }に道をふさがれました。
coach-upset-scrambled = レジスタ{ $register }でスクランブラーを受けました。
coach-upset-controlled = レジスタ{ $register }で{ $name }にロボットをあやつられました。
coach-upset-shot = レジスタ{ $register }で{ $name }に撃たれました。
coach-destroyed = レジスタ{ $register }でロボットが大破しました。
coach-luck =
    { $luck ->
        [bad] 運が悪かったですね。
        [good] 結果オーライでした！
       *[none] 相手のしたことは減点になりません。
    }
coach-hand-strong = よい手札でした。コーチが試したほかの手札{ $deals }通りのうち、{ $beats }通りを上回ります。
coach-hand-unbeaten = コーチが試したほかの手札{ $deals }通りの中に、これよりよいものはありませんでした。
coach-hand-middling = ふつうの手札でした。コーチが試したほかの手札{ $deals }通りのうち、{ $beats }通りを上回り、{ $trails }通りを下回ります。
coach-hand-weak = きびしい手札でした。コーチが試したほかの手札{ $deals }通りのうち、{ $trails }通りを下回ります。
coach-left-out = 次のオプションカードは考えに入れていません：{ $options }。
coach-retry = このターンをやり直す
coach-retry-title = ターン{ $turn }に再挑戦
    .text = 同じカードでコーチに追いつけますか？相手は実際に見せたとおりのカードを出します。
coach-retry-back = コーチに戻る
coach-retry-passed = 見つけましたね！
coach-retry-best = これよりよい手は見つかりません。
coach-retry-good = ベストに近い手です。
coach-retry-unknown = 今の手は判定できません。

## rally/content.ftl

rally-option-card-extra-memory = 増設メモリ
    .description = 毎ターン、配られるカードが1枚増えます。
rally-option-card-recompile = 再コンパイル
    .description = 1ターンに1回、カードを置く前に、1ダメージと引きかえに手札を引き直せます。
    .standing-never = 手動のみ
    .standing-few-moves = 前進が2枚未満なら
rally-option-card-conditional-program = 条件分岐
    .description = 余ったカード1枚をこのターンの間とっておき、公開の直前にレジスタのカードと入れかえられます。
    .standing-trouble = 押されたら確認
    .standing-ask = レジスタごとに確認
    .standing-never = とっておかない
rally-option-card-flywheel = フライホイール
    .description = 余ったカード1枚をとっておき、あとの好きなターンに手札に加えられます。
    .standing-ask = 毎回確認
    .standing-always = 最大のものを残す
    .standing-never = とっておかない
rally-option-card-abort-switch = 中止スイッチ
    .description = 公開のあと、そのカードと残りのプログラムを、山札のカードに取りかえられます。
    .standing-trouble = ピンチなら確認
    .standing-ask = レジスタごとに確認
    .standing-never = 使わない
rally-option-card-brakes = ブレーキ
    .description = 「前進1」で、その場に止まっていられます。
    .standing-ask = 毎回確認
    .standing-always = いつも使う
    .standing-never = 使わない
rally-option-card-fourth-gear = 4速ギア
    .description = 「前進3」で、4マス進めます。
    .standing-ask = 毎回確認
    .standing-always = いつも使う
    .standing-never = 使わない
rally-option-card-reverse-gear = バックギア
    .description = 「後退」で、2マス下がれます。
    .standing-ask = 毎回確認
    .standing-always = いつも使う
    .standing-never = 使わない
rally-option-card-crab-legs = カニ歩き
    .description = 1つのレジスタで「前進1」と左右の回転をペアにすると、向きを変えずにその側へ1マス動きます。
rally-option-card-dual-processor = デュアルCPU
    .description = 1つのレジスタで移動と回転をペアにできます。1マス（Uターンなら2マス）少なく進んでから回転します。
rally-option-card-gyroscopic-stabilizer = ジャイロ安定装置
    .description = オンにしたターンは、歯車やコンベアのカーブで向きが変わりません。
    .standing-never = オフ
    .standing-always = オン
    .standing-ask = ターンごとに確認
rally-option-card-ramming-gear = 体当たりバンパー
    .description = ぶつかった相手に1ダメージを与えます。相手が動かなくても有効です。
rally-option-card-mini-howitzer = ミニ大砲
    .description = レーザーの代わりに撃ち、1ダメージを与えて1マス押します。弾は5発です。
    .standing-ask = 毎回確認
    .standing-always = いつも使う
    .standing-never = 使わない
rally-option-card-pressor-beam = 押し出しビーム
    .description = レーザーの代わりに撃ち、相手を1マス押しのけます。
    .standing-ask = 毎回確認
    .standing-always = いつも使う
    .standing-never = 使わない
rally-option-card-tractor-beam = 引き寄せビーム
    .description = レーザーの代わりに撃ち、となりにいない相手を1マス引き寄せます。
    .standing-ask = 毎回確認
    .standing-always = いつも使う
    .standing-never = 使わない
rally-option-card-scrambler = スクランブラー
    .description = レーザーの代わりに撃ち、相手の次のカードを山札のカードにすりかえます。
    .standing-ask = 毎回確認
    .standing-always = いつも使う
    .standing-never = 使わない
rally-option-card-radio-control = ラジコン
    .description = レーザーの代わりに撃つと、相手はターンの終わりまであなたのカードをまねします。あなたが落ちても続きます。
    .standing-ask = 毎回確認
    .standing-always = いつも使う
    .standing-never = 使わない
rally-option-card-rear-firing-laser = 後方レーザー
    .description = 真後ろにもレーザーを撃ちます。
rally-option-card-high-power-laser = 高出力レーザー
    .description = 前方のレーザーが壁1枚かロボット1体を貫通し、その先のロボットにも当てられます。
    .standing-always = いつも使う
    .standing-ask = 毎回確認
    .standing-never = 使わない
rally-option-card-double-barreled-laser = 2連レーザー
    .description = レーザーを2発撃ち、2ダメージを与えます。
rally-option-card-fire-control = 射撃管制
    .description = 前方のレーザーが当たったとき、そのダメージでロックするレジスタを選ぶか、ダメージの代わりにオプションカードを1枚壊せます。
    .standing-ask = 毎回確認
    .standing-always = カード、なければロック
    .standing-never = 通常ダメージ
rally-option-card-power-down-shield = おやすみシールド
    .description = 電源オフ中、レジスタごとに、各方向からのダメージを1点ずつ防ぎます。
rally-option-card-ablative-coat = 身代わりコート
    .description = 次に受けるダメージを3点まで吸収し、そのあとなくなります。
rally-option-card-circuit-breaker = ブレーカー
    .description = ダメージ3点以上でターンを終えると、次のターンは電源オフになります。
rally-option-card-superior-archive = 完全バックアップ
    .description = 大破しても、ダメージなしで復帰します。
rally-option-card-mechanical-arm = ロボットアーム
    .description = まわり8マスのフラッグや修理場1つにもタッチできます（壁ごしは不可）。ターンの終わりには、その上にいるのと同じ効果があります。
    .standing-nearest = おまかせ
    .standing-ask = 毎回確認
rally-option-card-armour = 装甲
    .setting = カードを装甲にする
    .description = オプションカードを1枚捨てるごとに、ダメージを1点防げます。
    .standing-locks = ロックの前に確認
    .standing-ask = 被弾ごとに確認
    .standing-survive = 大破しそうなときだけ
    .standing-always = いつも使う
    .standing-never = 使わない
rally-option-card-tricksy = とっておき
    .description = オプションカード3枚から1枚を選び、残りは山札の下に戻します。
rally-option-card-forfeit = ライフ減少
    .setting = ライフとともに失うカード
    .description = ライフを1つ失うたびに、オプションカードも1枚失います。
    .standing-ask = 毎回確認
    .standing-oldest = 一番古いもの
rally-option-card-unknown = 裏向きのカード
    .description = 初めて使われるまで、持ち主にしかわかりません。
rally-held-with-card = { $option }（「{ $card }」を保持）
rally-held-with-unknown-card = { $option }（カードを保持）
rally-held-with-uses = { $option }（残り{ $left }）
rally-held-face-down = { $option }（裏向き）
rally-held-choice-reveals = { $choice }（相手に見えます）
rally-held-title = オプションカード
rally-held-yours = あなたのカードと、使うタイミング
rally-held-how-to-pair = 使うには、移動のカードを置き、「ペア」、回転のカードの順にタップします。
rally-held-choose-ahead = 確認を出すと裏向きのカードがばれてしまうので、いつ使うかを先に決めておきましょう。
rally-offer-armour = カードを捨てて1ダメージ防ぎますか？
rally-offer-armour-or-lock = レジスタがロックされそうです。カードを捨てて1ダメージ防ぎますか？
rally-offer-armour-or-wreck = 大破しそうです。カードを捨てて1ダメージ防ぎますか？
rally-offer-armour-some = カードを捨てて{ $points }ダメージ中1点を防ぎますか？
rally-offer-armour-some-or-lock = レジスタがロックされそうです。カードを捨てて{ $points }ダメージ中1点を防ぎますか？
rally-offer-armour-some-or-wreck = 大破しそうです。カードを捨てて{ $points }ダメージ中1点を防ぎますか？
rally-offer-keep-option = どのオプションカードにしますか？
rally-offer-forfeit = 大破しました。どのカードを捨てますか？
rally-offer-keep-spare = 「{ $option }」にカードをとっておきますか？
rally-offer-swap-spare = とっておいたカードをレジスタ{ $register }に入れますか？
rally-offer-abort = このターンの残りを山札のカードで動きますか？
rally-offer-other-distance = この「{ $card }」に「{ $option }」を使いますか？
rally-offer-stabilize = このターン、歯車やカーブで回らないようにしますか？
rally-offer-fire-weapon = レーザーの代わりに「{ $option }」を撃ちますか？
rally-offer-shoot-through-wall = 壁を貫通して、奥のロボットを撃ちますか？
rally-offer-shoot-through-robot = ロボットを貫通して、奥のロボットも撃ちますか？
rally-offer-aim-hit = 命中の効果はどれにしますか？
rally-offer-arm-touch = アームでどれにタッチしますか？
rally-offer-arm-archive = どこを復帰地点にしますか？
rally-offer-option-card = { $option }
rally-offer-take-damage = ダメージを受ける
rally-offer-keep-none = とっておかない
rally-offer-keep-card = 「{ $card }」を残す
rally-offer-carry-on = そのまま
rally-offer-run-card = 「{ $card }」を実行
rally-offer-abort-program = プログラム中止
rally-offer-move = { $steps }マス前進
rally-offer-move-and-turn = { $steps }マス前進して回転
rally-offer-back = { $steps }マス後退
rally-offer-back-and-turn = { $steps }マス後退して回転
rally-offer-only-turn = 回転だけ
rally-offer-stand-still = 動かない
rally-offer-leave-off = オフのまま
rally-offer-switch-on = オンにする
rally-offer-fire-laser = レーザーを撃つ
rally-offer-fire-howitzer = 大砲を撃つ
rally-offer-shove-away = 押しのける
rally-offer-pull-closer = 引き寄せる
rally-offer-scramble = すりかえる
rally-offer-take-control = あやつる
rally-offer-stop-short = 貫通しない
rally-offer-shoot-through = 貫通する
rally-offer-plain-damage = 通常ダメージ
rally-offer-face-down-card = 裏向きのカード{ $number }
rally-offer-lock-register = レジスタ{ $register }をロック
rally-offer-flag = フラッグ{ $flags }
rally-offer-repair-site = 修理場（{ $x }, { $y }）
rally-offer-upgrade-site = 改造場（{ $x }, { $y }）
rally-offer-cell = マス（{ $x }, { $y }）
rally-choice-list = 選択肢
rally-choice-no-card = なし
rally-lesson-program = プログラムを組もう
    .text = カードをタップして5つのレジスタをうめます。左から順に実行され、行き先は線で表示されます。穴をよけて、フラッグの上で止まりましょう。
    .hint = 2マス進み、右を向いて3マス。それからフラッグのほうを向きます。置いたカードはタップで戻せます。
    .moral = レースでは毎ターン9枚から5枚を選び、フラッグに番号順にタッチします。
rally-lesson-belts = コンベアに乗ろう
    .text = カード1枚ごとに、コンベアが1マス運びます。回転しただけでも運ばれます。フラッグは走るには遠すぎます。すき間まで乗って、うまく降りましょう。
    .hint = コンベアに乗り、左回転、右回転の順に出すと、運ばれながら北向きに戻れます。
    .moral = ロボットは、その場で回転して待ちます。マスをタップすると説明が見られます。
rally-lesson-gears = 床の力で曲がろう
    .text = 回転のカードがありません。高速コンベアは2マス運び、カーブに入ると向きも変えます。歯車は、上で止まったロボットを回します。
    .hint = 「前進1」で高速コンベアに乗ると東向きになります。「前進3」を残して歯車で止まりましょう。
    .moral = カード1枚ごとに、高速コンベア、すべてのコンベア、プッシャー、歯車の順に床が動きます。
rally-lesson-pushing = 先に動いて押そう
    .text = Boが570番の「前進1」でフラッグを取ろうとしています。各レジスタでは数字の大きいカードが先に動き、ロボットは押し合います。先に取りましょう。
    .hint = 「前進1」が2枚あります。570より大きいほうを最初に出して、Boが動く前に押しのけましょう。
    .moral = 押されたロボットも、押された先から自分のカードで動きます。レースでは相手のカードは見えず、行き先の線にも反映されません。
rally-lesson-lasers = レーザーをかわそう
    .text = レーザーはレジスタの終わりにだけ出るので、通りぬけは安全です。ロボットも正面に撃ちます。Boは動きません。無傷でフラッグへ行きましょう。
    .hint = ビームの上や、Boの正面の列では止まらないように。「前進2」、「前進3」の順で始めましょう。
    .moral = ダメージ1点ごとに手札が1枚減ります。5点からレジスタがロックされ、10点で大破です。1ターンの電源オフで全部直せます。
rally-lesson-flop = ホールデム：フロップと親
    .text = 「フロップ」をタップしたレジスタはオープンになり、実行時に緑の共有カードを何度でも選べます。親マーカーを持つBoが先に選び、押してきます。
    .hint = 5つともオープンにします。押されたあと、「前進1」「右回転」「前進2」「前進1」の順に宣言しましょう。
    .moral = 親マーカーは次に宣言する人に移ります。プログラム中にフロップのカードをタップして仮置きすれば、じゃまがない限り自動で出るので、時間の節約になります。
rally-lesson-trump = ホールデム：割り込み
    .text = フロップのカードは先に動くので、このままではBoに穴へ落とされます。でも手札のカードなら、その直前に割り込めます。フラッグへ逃げましょう。
    .hint = 手札の「前進2」をレジスタ1に置き、「割り込む」を選びます。次に右回転し、フロップの「前進3」を使います。
    .moral = 手札なら先に動け、オープンなら状況に合わせられます。これでレースの準備は万全です。
rally-verdict-ran-out = フラッグまであと{ $cells }マスのところで、5つのレジスタが終わりました。
rally-verdict-shot = レジスタ{ $register }でレーザーを受け、大破しました。
rally-verdict-carried =
    .pit = レジスタ{ $register }でコンベアに運ばれ、穴に落ちました。
    .edge = レジスタ{ $register }でコンベアに運ばれ、場外に落ちました。
rally-verdict-shoved =
    .pit = レジスタ{ $register }でプッシャーに押され、穴に落ちました。
    .edge = レジスタ{ $register }でプッシャーに押され、場外に落ちました。
rally-verdict-drove =
    .pit = レジスタ{ $register }で穴に落ちました。
    .edge = レジスタ{ $register }で場外に落ちました。
rally-verdict-pushed =
    .pit = レジスタ{ $register }で{ $rival }に押され、穴に落ちました。
    .edge = レジスタ{ $register }で{ $rival }に押され、場外に落ちました。
rally-verdict-pushed-by-flop =
    .pit = レジスタ{ $register }で{ $rival }に押され、穴に落ちました。先に逃げるには割り込むしかありません。
    .edge = レジスタ{ $register }で{ $rival }に押され、場外に落ちました。先に逃げるには割り込むしかありません。
rally-verdict-damaged =
    .wall = フラッグには着きましたが、レジスタ{ $register }で壁のレーザーの上に止まり、ダメージを受けました。
    .rival = フラッグには着きましたが、レジスタ{ $register }で{ $rival }の正面に止まり、ダメージを受けました。
rally-verdict-beaten = レジスタ{ $register }で{ $rival }にフラッグを取られました。
    .priority = レジスタ{ $register }で{ $rival }にフラッグを取られました。{ $other }番のカードは、あなたの{ $own }番より先に動きます。
rally-finding-too-few-docks = コースにはドックが2つ以上必要です
rally-finding-flag-count = コースにはフラッグが1〜{ $most }本必要です
rally-finding-file-too-long = ファイルは{ NUMBER($length, useGrouping: 0) }文字ありますが、テーブルで使えるのは{ NUMBER($most, useGrouping: 0) }文字までです
rally-finding-dock-drops = ドック{ $number }（{ $x },{ $y }）のロボットは、最初のカードの前に落ちてしまいます
rally-finding-cannot-rest =
    .belts = { x-finding-flag }には到達できません。レジスタが終わる前にコンベアに運ばれます
    .express = { x-finding-flag }には到達できません。レジスタが終わる前にコンベアに運ばれます
    .pushers = { x-finding-flag }には到達できません。レジスタが終わる前にプッシャーに押し出されます
    .crushers = { x-finding-flag }には到達できません。レジスタが終わる前にプレス機につぶされます
    .trap-doors = { x-finding-flag }には到達できません。レジスタが終わる前に落とし戸から落ちます
    .lasers = { x-finding-flag }には到達できません。レジスタが終わる前にレーザーで大破します
rally-finding-unreachable = { x-finding-flag }には、どのドックからも到達できません
    .dock = { x-finding-flag }には、ドック{ $from_number }（{ $from_x },{ $from_y }）から到達できません
    .flag = { x-finding-flag }には、フラッグ{ $from_number }（{ $from_x },{ $from_y }）から到達できません
rally-finding-spare-docks = どのゲームも{ $most }人までなので、{ $most }番より後のドックは使われません
rally-finding-switchback = { x-finding-flag }は折り返し地点で、ロボットが来た道を戻ることになります
rally-finding-shared-cell =
    .pits = { x-finding-flag }が穴と同じマスにあります
    .crushers = { x-finding-flag }がプレス機と同じマスにあります
    .trap-doors = { x-finding-flag }が落とし戸と同じマスにあります
rally-finding-corner = { x-finding-flag }が角にあります
rally-finding-obstacles = { x-finding-flag }のとなりに壁や穴が{ $count }つあります。1つで十分です
rally-course-about-first-shift = 初心者向け。穴が少なく、外周のほとんどに壁があります。
rally-course-about-rush-hour = 大人数向け。高速コンベアの環状線を、全員が何度も横切ります。
rally-course-about-long-haul = ベテラン向け。ボード2枚に、穴のそばのプッシャーと3連レーザー。
rally-course-about-fast-lane = 短距離走。どのコンベアも、穴へ向かう2本の高速レーンに合流します。降り遅れにご注意。
rally-course-about-bottleneck = 1体分の幅の通路が1本だけ。先頭は、そこをみんなに向かって引き返します。
rally-course-about-clockwork = 歯車だらけ。止まるたびに、ロボットもレーザーもくるりと回ります。
rally-course-about-white-water = コンベアの川を2回わたり、中州に上陸します。下流には滝が待っています。
rally-course-about-toll-road = ダメージを払って6列のレーザーを突っ切るか、無料の遠回りか。
rally-course-about-metronome = どのフラッグにも、レジスタ1、3、5で動くプッシャーが。2か4で着きましょう。
rally-course-about-mind-the-gap = 4つの足場を、1体分の幅の橋がつなぎます。ひと押しで真っ逆さま。
rally-course-about-grand-tour = ボード4枚の大遠征。高速レーン、川、プレス場、歯車をめぐります。
rally-course-about-free-for-all = 長い乱闘。四方からスタートし、武器を手に、10本のフラッグごとにリングを横切ります。
rally-course-about-relay = 「タッグレース」用。フラッグが交互に反対側にあるので、手分けするのがコツです。
rally-course-about-escort-duty = 「オール・フォー・ワン」用。プッシャーを抜けるのは1人で十分。残りはじゃま役です。
rally-course-about-two-yards = 「フラッグ争奪戦」用。同じ形の陣地が2つ、それぞれに行きと帰りのコンベアがあります。
rally-course-about-switchboard = 「陣取り合戦」用。穴を囲む3本のフラッグは離れているので、チームで散らばりましょう。
rally-course-about-scrap-heap = 「サバイバル戦」用。せまくて隠れ場所がなく、修理できるのは中央だけです。
rally-course-about-king-of-the-ring = 「スーパーボット」用。壁に囲まれたリングにフラッグが4本。追っ手から逃げる場所はありません。
rally-course-name-Bottleneck = せまき門
rally-course-name-Clockwork = からくり時計
rally-course-name-Escort-Duty = 護衛任務
rally-course-name-Fast-Lane = 追い越し車線
rally-course-name-First-Shift = はじめての出勤
rally-course-name-Free-for-All = 大乱闘
rally-course-name-Grand-Tour = 工場一周の旅
rally-course-name-King-of-the-Ring = リングの王者
rally-course-name-Long-Haul = 長距離便
rally-course-name-Metronome = メトロノーム
rally-course-name-Mind-the-Gap = 足もと注意
rally-course-name-Relay = バトンリレー
rally-course-name-Rush-Hour = ラッシュアワー
rally-course-name-Scrap-Heap = スクラップの山
rally-course-name-Switchboard = スイッチ盤
rally-course-name-Toll-Road = 有料道路
rally-course-name-Two-Yards = おとなり同士
rally-course-name-White-Water = 激流下り
rally-learner = ルーキー
rally-course-name-First-steps = はじめの一歩
rally-course-name-The-belt = コンベア
rally-course-name-Express = 高速コンベア
rally-course-name-The-shove = ひと押し
rally-course-name-Crossfire = 十字砲火
rally-course-name-The-flop = フロップ
rally-course-name-The-trump = 割り込み

## rally/editor.ftl

editor-menu = メニュー
    .title = コース
editor-new = 新規
editor-open = 開く
editor-save = 保存
editor-save-as-file = ファイルに保存
editor-saved = { $file }に保存しました
editor-unread = ファイルを開けませんでした
    .kept = 下書きはそのままです。
editor-undo = 元に戻す
editor-redo = やり直す
editor-zoom-in = 拡大
editor-zoom-out = コース全体を表示
editor-scroll = スクロール
    .painting = 指1本で描きます。スクロールは指2本か、「スクロール」で。
    .scrolling = 今は指1本でスクロールします。描くにはツールを選んでください。
editor-missing =
    { $missing ->
        [both] ドックとフラッグが必要です。ツールで置くか、ドックベイを追加してください。
        [docks] ドックが2つ以上必要です。ツールで置くか、ドックベイを追加してください。
        [flags] フラッグがまだありません。「フラッグ」で置いてください。
       *[none] ドックとフラッグがそろいました。
    }
    .hide = このお知らせを隠す
editor-host = 遊ぶ
    .title = このコースでテーブルを開く
editor-back = エディターに戻る
editor-canvas = コース。矢印キーで移動、スペースで配置、Shiftと矢印キーでドラッグ、Deleteで消去します。
editor-status = { $tool }。{ $cell }
editor-cell = { $x },{ $y }：{ $explanation }
editor-cell-dock = { $x },{ $y }：ドック{ $dock }。{ $explanation }
editor-cell-off = { $x },{ $y }：コースの外です。
editor-size = { $width }×{ $height }
editor-capacity =
    { editor-size }、{ $classic ->
        [0] まだ遊べません
        [1] まだ遊べません
        [2] 2人用
       *[other]
            { $more ->
                [0] 2〜{ $classic }人用
               *[other] 2〜{ $classic }人用（ホールデムは{ $holdem }人）
            }
    }
    .sentence = { editor-capacity }。
editor-tools = ツール
editor-tool-belts = コンベア
    .hint = ドラッグでつなげます。タップで向きが変わります。
editor-tool-express = 高速
    .hint = { editor-tool-belts.hint }
editor-tool-gears = 歯車
    .hint = マスをタップ。歯車をタップすると逆回転に。
editor-tool-pits = 穴
    .hint = タップかドラッグ。穴をタップするとうまります。
editor-tool-repairs = 修理場
    .hint = マスをタップして修理場を置きます。
editor-tool-upgrades = 改造場
    .hint = オプションカードがもらえる修理場です。
editor-tool-pushers = プッシャー
    .hint = 取り付ける辺の近くをタップ。
editor-tool-lasers = レーザー
    .hint = マスの中の、発射する辺の近くをタップ。
editor-tool-crushers = プレス機
    .hint = レジスタを選び、マスかコンベアをタップ。
editor-tool-trap-doors = 落とし戸
    .hint = 開くレジスタを選び、マスをタップ。
editor-tool-wall = 壁
    .hint = 辺の近くをタップするか、線に沿ってドラッグ。
editor-tool-flag = フラッグ
    .hint = タップで追加（20本まで）。ドラッグで移動し、別のフラッグに重ねると入れかわります。
editor-tool-dock = ドック
    .hint = 1人に1つ、12個まで。ドラッグで移動します。
editor-tool-cut-out = 切りぬき
    .hint = マスをコースから外したり、戻したりします。
editor-tool-erase = 消す
    .hint = 物や壁をタップ。ドラッグでまとめて消せます。
editor-tool-look = 調べる
    .hint = マスをタップすると説明が見られます。
editor-setting-way = { rally-cell-way }向き
editor-setting-gear =
    { $gear ->
        [left] 左回り
       *[right] 右回り
    }
    .short =
        { $gear ->
            [left] 左
           *[right] 右
        }
editor-setting-beams = ビーム{ $beams }本
editor-setting-register = レジスタ{ $register }
editor-new-title = 何から始めますか？
editor-new-kept = 作りかけのコースは、ここの「以前の下書き」に残ります。
editor-new-one-board = ボード1枚
editor-new-board-and-bay = ボードとベイ
editor-new-two-boards = ボード2枚
editor-blank = 白紙
editor-courses = コース
editor-boards = ボード
editor-details = 詳細
editor-details-name = 名前
editor-details-about = ひとこと説明
editor-details-docks = ドック1つにつき1人が遊べます。
editor-details-grow =
    { $side ->
       *[N] 上に1行足す
        [S] 下に1行足す
        [W] 左に1列足す
        [E] 右に1列足す
    }
editor-details-shrink =
    { $side ->
       *[N] 上の1行を消す
        [S] 下の1行を消す
        [W] 左の1列を消す
        [E] 右の1列を消す
    }
editor-details-turn = コースを回転
editor-details-done = 完了
editor-side =
    { $side ->
       *[N] 上
        [S] 下
        [W] 左
        [E] 右
    }
editor-join = ボードを追加
editor-join-file = ファイルから…
editor-join-bays = ドックベイ
editor-docks = ドック{ $docks }個
editor-join-picture = ボードを追加したコース
editor-join-too-large = コースの1辺は{ $cells }マスまでです。
editor-join-side = 位置
    .help = コースのどちら側につなぐかを選びます。
editor-join-another = 選び直す
editor-join-turn = 回転
editor-join-add = 追加
editor-keys = キー操作
editor-shortcut-tool = そのツールを選ぶ
    .keys = ツールの文字
editor-shortcut-turn = ツールの向きを変える
    .keys = T
editor-shortcut-number = ビームの本数、またはレジスタ
    .keys = 1〜5
editor-shortcut-move = カーソルを動かす
    .keys = 矢印
editor-shortcut-paint = そこに置く
    .keys = スペース
editor-shortcut-drag = 1マス分ドラッグ。壁、レーザー、プッシャーはその辺に置く
    .keys = Shift + 矢印
editor-shortcut-erase = 消す
    .keys = Delete、右クリック
editor-shortcut-zoom = ズーム
    .keys = Z
editor-shortcut-undo = 元に戻す、やり直す
    .keys = Ctrl + Z、Y
editor-shortcut-file = 保存、開く
    .keys = Ctrl + S、O
editor-check = チェック
editor-check-running = チェック中…
editor-check-failed = 未チェック
editor-check-kept = 下書きはこの端末に保存されています。
editor-check-faults = 問題{ $faults }件
editor-check-ready =
    { $tips ->
        [0] 準備OK
       *[other] OK・助言{ $tips }件
    }
editor-check-mend = 先にこれらの問題を直してください。
editor-check-finding = { $finding }。
editor-check-difficulty = フラッグの危険度は{ NUMBER($difficulty, minimumFractionDigits: 1, maximumFractionDigits: 1) }です。
editor-check-scores = フラッグのそばの危険を数えたもので、3なら達人でも苦労します。フラッグ別：{ $scores }。
editor-measure = 難易度を測る
    .running = ボットがレース中です…
    .difficulty = { rally-course-difficulty }（最高は5）。
    .found =
        { $turns ->
            [0] 初級ボットが10ターンで失うライフは{ $lives }です。ほとんどのレースで勝者が出ませんでした。
           *[other] 初級ボットが10ターンで失うライフは{ $lives }です。1レースは約{ $turns }ターンです。
        }
editor-check-cardboard = 実物のボードを写すときは、「新規」で「ボード1枚」を選んで描き、「ボードを追加」でドックベイをつなぎます。
editor-drive = 試走
editor-drive-game = ゲーム
    .classic = クラシック
    .holdem = ホールデム
editor-drive-bots = ボット
editor-drive-level = 強さ
    .easy = 初級
    .medium = 中級
    .hard = 上級
    .expert = 達人
editor-drive-running = レース{ $number }/{ $races }を走っています…
editor-drive-picture = 大破{ $wrecks }回の場所を示したコース
editor-drive-marks = 赤い印の数字は、そこで大破したロボットの数です。
editor-drive-no-wrecks = 大破したロボットはいません。
editor-drive-won = { $names }が{ $turns }ターンで勝利
editor-drive-no-winner = { $turns }ターンで勝者なし
editor-drive-all-out = { $turns }ターンで全員脱落
editor-drive-lives = 失ったライフ{ $lives }
editor-drive-lives-and-flags = { editor-drive-lives }、最高でフラッグ{ $flags }本中{ $reached }本
editor-drive-watch = 見る
    .label = レース{ $number }を見る
editor-drive-stop = 中止
editor-drive-again = もう一度走る
editor-board-name-packing-hall = 荷造り場
editor-board-name-sorting-ring = 仕分けリング
editor-board-name-stamping-mill = 型抜き工場
editor-board-name-speedway = サーキット
editor-board-name-gear-train = 歯車の間
editor-board-name-spillway = 放水路
editor-board-name-laser-gallery = レーザー回廊
editor-board-name-catwalks = 空中通路
editor-board-name-press-shop = プレス場
editor-board-name-warehouse = 倉庫
editor-board-name-bullring = 闘牛場

## rally/manifest.ftl

rally-name = ロボラリー
rally-holdem-name = ロボラリー・ホー{ "\u2060" }ル{ "\u2060" }デ{ "\u2060" }ム
rally-game-race = 個人戦
rally-game-tandem = タッグレース
rally-game-all-for-one = オール・フォー・ワン
rally-game-capture-the-flag = フラッグ争奪戦
rally-game-toggle-boggle = 陣取り合戦
rally-game-war-zone = サバイバル戦
rally-game-superbot = スーパーボット
rally-pitch = 5手をプログラム。あとは祈るだけ。
rally-holdem-pitch = 手札と共有カード、そして割り込み。
rally-link-school = ロボラリー入門
rally-link-puzzles = ロボラリーのパズル
    .about = 1回の手札で目標に挑戦。毎日1問でも、好きなだけでも。
    .play = 遊ぶ
rally-daily-pitch = 手札で目標に挑戦
rally-link-editor = コースエディター
rally-link-coach = コーチ

## rally/puzzles.ftl

rally-puzzle-title = ロボラリーのパズル
    .tab = { rally-puzzle-title } · Robotable
rally-puzzle-daily = 今日のパズル
    .about =
        { $solved ->
            [yes] クリアしました。
           *[no] 全員が同じ問題です。
        }{ $days ->
            [0] 毎日解いて、連続記録を作りましょう。
           *[other] 連続記録は{ $days }日です。
        }
    .play =
        { $solved ->
            [yes] もう一度
           *[no] 遊ぶ
        }
    .too-early = { $date }のパズルはまだ公開されていません。
rally-puzzle-endless = エンドレスパズル
    .about = 1回の手札で目標に挑戦。毎回ちがう仕掛けです。
    .new = 新しいパズル
rally-puzzle-grade =
    { $grade ->
        [easy] 初級
        [hard] 上級
       *[medium] 中級
    }
    .label = 難易度
    .help =
        { $grade ->
            [easy] 正解は120通りに1つ以上。
            [hard] 正解は600通りに1つ未満。
           *[medium] 正解は600通りに1つ以上。
        }
rally-puzzle-themes = テーマ別の練習
    .about = どのパズルにも説明があり、そのテーマを使わないと解けません。
rally-puzzle-options = オプションカードを試す
    .about = レースでは、改造場でターンを終えると1枚引けます。
rally-puzzle-to-school = ロボラリーが初めてなら、レッスンからどうぞ。
rally-puzzle-theme-belts = コンベアと歯車
rally-puzzle-theme-pushers = プッシャー
rally-puzzle-theme-repairs = 修理
rally-puzzle-theme-power-down = 電源オフ
rally-puzzle-theme-rival = ライバル
rally-puzzle-theme-holdem = ホールデム
rally-puzzle-theme-trump = 割り込み
rally-puzzle-dealing = パズルを探しています…
    .failed = パズルを開けませんでした
rally-puzzle-heading = { $theme }・{ $grade }
    .daily = { $date }・{ $grade }
rally-puzzle-menu = メニュー
rally-puzzle-all = パズル一覧
rally-puzzle-next = 次のパズル
rally-puzzle-goal-flag = フラッグへ行こう
rally-puzzle-goal-repair = ダメージを減らしてターンを終えよう
rally-puzzle-goal-unharmed = ダメージ0でフラッグへ行こう
rally-puzzle-rival-cards = Bo：
rally-puzzle-teach-belts = カード1枚ごとに、コンベアが運び、歯車が回します。カードの力だけでは届きません。
rally-puzzle-teach-pushers = カードのあとプッシャーの前にいると、1マス押されます。動くのは、書かれた番号のレジスタだけです。
rally-puzzle-teach-repairs = 修理場ではダメージが1点直ります。ただし、レジスタ5のあとにその上にいるときだけです。
rally-puzzle-teach-power-down = 電源オフを「する」にすると、次のターンにダメージが全部直ります。カードは出せませんが、コンベアには運ばれます。
rally-puzzle-teach-rival = ロボットは押し合い、数字の大きいほうが先に動きます。Boを利用しましょう。行き先の線にBoは反映されません。
rally-puzzle-teach-holdem = 緑のフロップのカードは、どのレジスタでも何度でも使えます。手札は1回ずつです。
rally-puzzle-teach-trump = Boの1枚目はフロップのカードなので、手札で割り込まない限り、あなたより先に動きます。
rally-puzzle-teach-brakes = 「ブレーキ」があります。「前進1」の実行時に、動かないことも選べます。線はふだんの動きです。
rally-puzzle-teach-fourth-gear = 「4速ギア」があります。「前進3」の実行時に、4マス進むことも選べます。線はふだんの3マスです。
rally-puzzle-teach-reverse-gear = 「バックギア」があります。「後退」の実行時に、2マス下がることも選べます。線はふだんの1マスです。
rally-puzzle-teach-crab-legs = 「カニ歩き」があります。「前進1」を置き、「ペア」、左右の回転の順にタップすると、向きを変えずに横へ動きます。
rally-puzzle-teach-dual-processor = 「デュアルCPU」があります。移動を置き、「ペア」、回転の順にタップすると、1マス（Uターンなら2マス）少なく進んで回転します。
rally-puzzle-hint =
    .more = もっと
    .hide = 隠す
rally-puzzle-hint-floor = 正解の1つでは、レジスタ{ $register }で初めて床に動かされるか、回されます。
rally-puzzle-hint-pushers = 正解の1つでは、レジスタ{ $register }で初めてプッシャーに押されます。
rally-puzzle-hint-rival = 正解の1つでは、レジスタ{ $register }で初めてBoにルートを変えられます。
rally-puzzle-hint-trump = レジスタ{ $register }に手札を置き、それで割り込みましょう。
rally-puzzle-hint-option = 正解の1つでは、レジスタ{ $register }で初めて「{ $option }」を使います。
rally-puzzle-hint-facing =
    { $facing ->
        [E] 正解の1つは、右を向いてターンを終えます。
        [S] 正解の1つは、下を向いてターンを終えます。
        [W] 正解の1つは、左を向いてターンを終えます。
       *[N] 正解の1つは、上を向いてターンを終えます。
    }
rally-puzzle-hint-card = レジスタ{ $register }：「{ $card }」。
rally-puzzle-hint-flop-card = レジスタ{ $register }：フロップの「{ $card }」。
rally-puzzle-hint-trump-card = レジスタ{ $register }：「{ $card }」で割り込み。
rally-puzzle-hint-option-card = レジスタ{ $register }：「{ $card }」に「{ $option }」を使用。
rally-puzzle-hint-pair = レジスタ{ $register }：「{ $card }」と「{ $pair }」のペア。
rally-puzzle-solved = クリア！
    .how-few =
        { $working ->
            [1] { $programs }通りのプログラムのうち、正解はこれだけです。
           *[other] { $programs }通りのプログラムのうち、正解は{ $working }通りだけです。
        }
    .hints =
        { $hints ->
            [0] ヒントは使いませんでした。
           *[other] ヒントを{ $hints }回使いました。
        }
    .streak = 連続記録は{ $days }日です。
rally-verdict-missed-site = 最後のレジスタが修理場で終わりませんでした。通るだけでは直りません。
rally-verdict-repair-undone = 修理場で1点直りましたが、途中でレーザーを受けました。
rally-verdict-still-damaged = フラッグには着きましたが、ダメージが残っています。全部直せるのは電源オフだけです。
rally-verdict-stayed-up = ダメージが残っています。直すには、「決定」の前に電源オフを「する」にしましょう。
rally-verdict-not-carried = 電源オフにしましたが、コンベアはフラッグまで運んでくれませんでした。
rally-verdict-hit-while-down = コンベアでフラッグに着きましたが、電源オフ中にレーザーを受けました。

## rally/school.ftl

school-title = ロボラリー入門
    .tab = { school-title } · Robotable
school-lessons = レッスン
school-progress = レッスン{ $number }/{ $lessons }
school-next = 次のレッスン
school-puzzles = パズル：プッシャー、修理など
school-race =
    { $variant ->
        [holdem] ボットと対戦：ホールデム
       *[classic] ボットと対戦：クラシック
    }
school-default-name = ルーキー
school-hint = ヒント
school-declare = レジスタ{ $register }のカードを宣言
    .detail = 親マーカーが回ってきました。フロップのカードをタップして行き先を確かめ、宣言しましょう。
school-trump = { $name }は{ $card }。割り込みますか？
    .detail = 割り込めばあなたのカードが先に、待てばあとに動きます。ボードに両方の結果が出ています。
school-passed = フラッグ獲得！
school-well-done = よくできました
school-failed = ざんねん
school-retry = もう一度

## rally/setup.ftl

rally-setup-seconds = { $seconds }秒
rally-setup-minutes = { $minutes }分
rally-setup-turns = { $turns }ターン
rally-setting-pace-help = のんびり対戦では各自が好きなときにプレイし、全員のプログラムがそろうとターンが進みます。全員が席についてから始めてください。
rally-setting-timer = タイマー
    .help = 最後の1人がプログラムを組む時間です。
rally-setting-lives = ライフ
    .help = ライフがなくなると脱落です。ライフ4は5人以上で選べます。
    .unlimited = 無制限
rally-setting-turn-cap = ターン制限
    .help = 最終ターンのあと、一番進んでいるロボットの勝ちです。
    .none = なし
rally-setting-option-cards = オプションカード
    .help = 改造場（レンチとハンマー）でターンを終えるともらえます。
rally-helper = おたすけ
    .choose = 子どもなど、おすすめのプログラムを聞ける人を選びます。だれが使えるかは全員に見えます。
    .chosen = おすすめのプログラムを聞けます。
    .has = おたすけあり
    .suggest = おすすめ
    .suggest-label = おすすめのプログラムを見る
error-no-helper = ホストはあなたの席におたすけを付けていません。
rally-setting-ghost = ゴースト
    .help = じゃまが入らない場合のプログラムの行き先を表示します。
rally-setting-play-on = 順位が決まるまで続ける
    .help = 1位がゴールしたあともレースを続けます。
rally-setting-ask-to-trump = 割り込みの確認
    .help = 「必要なとき」は、先に動くとだれかの止まる場所が変わる場合です。
    .matters = 必要なとき
    .always = いつも
    .never = しない
rally-howto-flags = だれよりも早く、フラッグに番号順にタッチしましょう。レジスタの終わりにフラッグの上にいればタッチです。
rally-howto-program = 全員がこっそり5つのレジスタにカードを置きます。レジスタごとに、数字の大きいカードから動きます。
rally-howto-hole-cards = 5つのレジスタには秘密の手札を置くか、オープンにしてフロップを使います。フロップは、全員が何度でも使える4枚のカードです。
rally-howto-open-registers = オープンのレジスタが先で、親マーカーを持つ人から動きます。フロップのカードを仮置きすれば、じゃまがない限り自動で出ます。
rally-howto-trumps = そのレジスタに手札を置いていれば、相手の宣言に割り込んで、直前に動けます。
rally-howto-slow =
    { $variant ->
        [holdem] のんびり対戦です。プログラムを組んだらページを閉じてかまいません。ターンが進むときにいなければ、仮置きのカードが使われ、割り込みはしません。
       *[classic] のんびり対戦です。プログラムを組んだらページを閉じてかまいません。戻ってきたら、見逃した分を見られます。
    }
rally-howto-board = レジスタごとにコンベア、プッシャー、歯車が動き、レーザーが発射されます。あなたのロボットも撃ちます。ロボットは押し合います。マスをタップすると説明が見られます。
rally-howto-damage = ダメージを受けると手札が減ります。5点以上になると、レジスタもロックされます。
rally-howto-damage-and-power-down = { rally-howto-damage }1ターンの電源オフで全部直せます。
rally-howto-option-cards =
    { $sites ->
        [all] フラッグか修理場
       *[hammer] 改造場（レンチとハンマー）
    }でターンを終えると、オプションカードを引けます。効果はボードの角のチップのボタンで見られます。
rally-howto-destroyed =
    穴や場外に落ちるか、ダメージが10点になると、{ $lives ->
        [unlimited] 大破します
       *[limited] ライフを1つ失います
    }。最後に止まったフラッグか修理場から復帰します。
rally-setup-variants = 追加ルール
    .none = なし
    .in-play = 使用中の追加ルール
rally-variant-moving-targets = 動くフラッグ
    .help = フラッグもコンベアで運ばれ、各レジスタ後の位置が点で示されます。落ちたフラッグは最初の位置に戻ります。
rally-variant-rotating-boards = 回るボード
    .help = フラッグを取るたびにコインを投げます。表なら、ロボットとフラッグを残して、その12×12のボードが90度回ります。
rally-variant-set-to-kill = 出力全開
    .help = ロボットのレーザーのダメージが2倍になります。
rally-variant-factory-rejects = ポンコツロボ
    .help = ダメージ2点から始まり、電源オフにできません。
rally-variant-option-world = オプション天国
    .help = ボード上では修理できません。ターンの終わりに、修理場やフラッグならオプションカードを1枚、改造場なら2枚引きます。
rally-variant-starting-option = 初期装備
    .help = 全員がオプションカードを1枚持って始めます。
rally-variant-secret-options = 秘密兵器
    .help = オプションカードは、初めて使うまで裏向きです。
rally-variant-turn-seconds = 時間制限
    .help = カードが配られると同時に、全員共通のタイマーが動き出します。
    .off = なし
    .chosen =
        { $seconds ->
            [120] 1ターン2分
           *[other] 1ターン{ $seconds }秒
        }
rally-variant-turn-cap = { rally-setup-turns }
    .help = それまでにだれもゴールしなければ、一番進んでいるロボットの勝ちです。
rally-variant-unlimited-lives = ライフ無制限
    .help = 大破しても必ず復帰します。
rally-course = コース
rally-course-map = 「{ $name }」の地図
rally-course-browse = コース一覧
rally-course-choose = コースを選ぶ
rally-course-load = コースファイルを開く
    .help = Tiledのマップ（.tmx）も開けます。ロビーにファイルをドロップしてもかまいません。
rally-course-untitled = 名前なし
rally-course-mend = エディターで開く
rally-course-lacks =
    { $missing ->
        [docks] ドックが2つ以上必要です。エディターで追加できます。
        [flags] フラッグがありません。エディターで追加できます。
       *[both] フラッグがなく、ドックも2つ以上必要です。エディターで追加できます。
    }
rally-course-make = 自分で作る
rally-course-file = コースファイル
rally-course-from-file = ホストのファイルから
rally-course-file-fault = { $file }：{ $fault }
rally-course-unplayable = 遊べません：{ $fault }
rally-course-range = { $low }〜{ $high }
rally-course-size = { $players }人、フラッグ{ $flags }本
rally-course-in-holdem = ホールデムは{ $players }人まで
rally-course-difficulty = 難易度{ NUMBER($difficulty, minimumFractionDigits: 1, maximumFractionDigits: 1) }
rally-course-length = { $minutes }分、{ $turns }ターン
    .unknown = 長さは未測定
    .roughly = 約{ $turns }ターン
rally-course-footnote = 難易度は1〜5で、初級ボットがライフを失う頻度で決めています。長さは、追加ルールなしでボット4体と8体が対戦した結果に、プログラムの時間として1ターン90秒を足したものです。
rally-course-flags-on-belts = フラッグは、図のようにコンベアの上から始まります。
rally-course-no-flag-moves = フラッグは動きません。運べるコンベアがないためです。
rally-course-some-flags-move = 動くフラッグは{ $flags }本中{ $riding }本だけです。残りには乗れるコンベアがありません。
rally-course-no-board-turns = ボードは回りません。12×12のボードがないためです。
rally-shelf-own = あなたのコース
rally-shelf-clubs = クラブのコース
rally-shelf-offered = みんなのコース
rally-shelf-unfinished =
    { $missing ->
        [docks] ドックが必要
        [flags] フラッグが必要
       *[both] ドックとフラッグが必要
    }
rally-shelf-edit = 編集
rally-shelf-copy = コピーを編集
rally-shelf-delete = 削除
    .title = 「{ $name }」を削除しますか？
rally-shelf-share = 共有
    .title = 「{ $name }」を共有
    .help = メンバーがロビーで選べるようになります。前に同じ名前で共有したコースは置きかわります。
    .with = 「{ $club }」に共有
rally-shelf-shared-by = { $name }が「{ $club }」に共有
rally-shelf-unshare = 共有をやめる
rally-shelf-no-room = ブラウザにコースを保存する空きがありません。先に自分のコースを1つ削除してください。
rally-maker = おまかせで作る
    .help = ボードとフラッグをランダムに並べ、ボットが試走します。
    .busy = ボットが配置を試しています。数秒かかります。
    .make = 作る
    .another = 作り直す
    .use = これにする
rally-maker-players = 人数
rally-maker-length = 長さ
    .short = 短め：6ターン
    .medium = ふつう：11ターン
    .long = 長め：20ターン
rally-maker-difficulty = 難易度
    .easy = 初級
    .medium = 中級
    .hard = 上級
rally-cell-way =
    { $way ->
       *[N] 北
        [E] 東
        [S] 南
        [W] 西
    }
rally-cell-plain = ふつうの床です。
rally-cell-robot = { $name }：{ rally-cell-way }向き、ダメージ{ $damage }。
rally-cell-robot-and-lives = { $name }：{ rally-cell-way }向き、ダメージ{ $damage }、ライフ{ $lives }。
rally-cell-cards = カードと優先度：{ $cards }。
rally-cell-card = レジスタ{ $register }は{ $card }（{ $priority }）
rally-cell-reward =
    { $reward ->
        [card] ここでターンを終えると、オプションカードを引けます。
       *[repair] ここでターンを終えると、ダメージが1点直ります。
    }
rally-cell-flag = フラッグ{ $number }：番号順に、ここでレジスタを終えましょう。{ rally-cell-reward }
rally-cell-archive = { $names }の復帰地点です。
rally-cell-walls = { $sides }に壁があります。
rally-cell-edges = { $sides }は場外です。出ると大破します。
rally-element-belts = コンベア：レジスタごとに{ x-element-load }を{ rally-cell-way }へ1マス運びます。カーブでは向きも変わります。
rally-element-express = 高速コンベア：レジスタごとに{ x-element-load }を{ rally-cell-way }へ2マス運びます。カーブでは向きも変わります。
rally-element-gears =
    歯車：レジスタごとにロボットを{ $turn ->
        [left] 左
       *[right] 右
    }に回します。
rally-element-pits = 穴：入ったロボットは大破します。
rally-element-repairs = 修理場：復帰地点になります。{ rally-cell-reward }
rally-element-upgrades =
    改造場：復帰地点になります。{ rally-cell-reward }{ $reward ->
        [card] ハンマーの効果で、もう1枚引けます。
       *[repair] オプションカードありのテーブルなら、1枚もらえます。
    }
rally-element-pushers = プッシャー：レジスタ{ $registers }で、ロボットを{ rally-cell-way }へ押します。
rally-element-lasers = レーザー：レジスタごとに、一番手前のロボットに{ $beams }ダメージを与えます。
rally-element-crushers = プレス機：レジスタ{ $registers }の終わりにここにいると大破します。通りぬけは安全です。
rally-element-trap-doors = 落とし戸：レジスタ{ $registers }で穴になります。開いたときに上にいるか、開いている間に入ると落ちます。
rally-caption-belts = コンベアが{ $names }を運ぶ
rally-caption-express = 高速コンベアが{ $names }を運ぶ
rally-caption-gears = 歯車が{ $names }を回す
rally-caption-pushers = プッシャーが{ $names }を押す
rally-caption-crushers = プレス機が{ $names }を直撃
rally-caption-trap-doors = { $names }の足もとで落とし戸が開く
rally-fate-pits =
    { $lives ->
        [0] { $name }は穴に落ち、脱落しました。
       *[other] { $name }は穴に落ちました。
    }
rally-fate-crushers =
    { $lives ->
        [0] { $name }はつぶされ、脱落しました。
       *[other] { $name }はつぶされました。
    }
rally-fate-trap-doors =
    { $lives ->
        [0] { $name }は落とし戸から落ち、脱落しました。
       *[other] { $name }は落とし戸から落ちました。
    }

## rally/table.ftl

rally-card-u-turn = Uターン
    .short = Uターン
rally-card-left = 左回転
    .short = 左回転
rally-card-right = 右回転
    .short = 右回転
rally-card-back = 後退
    .short = 後退
rally-card-move1 = 前進1
    .short = 前進1
rally-card-move2 = 前進2
    .short = 前進2
rally-card-move3 = 前進3
    .short = 前進3
rally-card-label = { $card }、優先度{ $priority }
rally-caption-card = { $name }：{ $played }（{ $priority }）{ rally-move-result }
rally-caption-flop-card = { $name }：フロップの{ $played }（{ $priority }）{ rally-move-result }
rally-caption-trump-card = { $name }：{ $played }（{ $priority }）で割り込み{ rally-move-result }
rally-caption-copied =
    { $changes ->
        [0] { $name }：あやつられて{ $card }{ rally-move-result }
       *[other] { $name }：あやつられて{ $card }、{ $played }（{ $priority }）を使用{ rally-move-result }
    }
rally-caption-drove-on = { $name }：さらに進む{ rally-move-result }
rally-move-result = { rally-move-result.motion }{ rally-move-result.push }{ rally-move-result.stop }{ rally-move-result.turn }
    .motion =
        { $motion ->
            [unmoved] 、移動なし
            [still] 、その場で停止
            [turn]
                { $turn ->
                    [left] 、左回転のみ
                    [right] 、右回転のみ
                   *[back] 、Uターンのみ
                }
            [left] 、左へ{ rally-move-result.cells }
            [right] 、右へ{ rally-move-result.cells }
            [back] 、後ろへ{ rally-move-result.cells }
            [ahead] 、前へ{ rally-move-result.cells }
           *[usual] { "" }
        }
    .push =
        { $pushes ->
            [0] { "" }
           *[other] 、{ $pushed }を押す
        }
    .stop =
        { $obstacle ->
            [wall] 、{ rally-move-result.after }壁に当たって停止
            [robot] 、{ rally-move-result.after }{ $blocker }に当たって停止
           *[none] { "" }
        }
    .turn =
        { $lastTurn ->
            [left] 、続けて左回転
            [right] 、続けて右回転
            [back] 、続けてUターン
           *[ahead] { "" }
        }
    .after =
        { $cells ->
            [0] { "" }
           *[other] { rally-move-result.cells }動いたあと
        }
    .cells = { $cells }マス
rally-detail-pinned = 壁の向こうへは押せません。
rally-detail-trump = { $name }の「{ $card }」より先に動きます。
rally-group = レジスタ{ $register }：{ $count }体が同時に動く
rally-group-others = { $moves }。
    .besides-own = 同時に：{ $moves }。
rally-group-move =
    { $obstacle ->
        [wall] { $name }（{ $card }、壁に衝突）
       *[none] { $name }（{ $card }）
    }
rally-flag-in-list = フラッグ{ $flag }
rally-detail-flag-falls = フラッグ{ $flag }が落ちました。
rally-caption-lasers = レーザー発射
rally-volley-title = { $name }に命中：{ $hits }
rally-volley-other = { $name }に命中：{ $hits }。
rally-volley-more = ほか{ $count }体にも命中。
rally-hit =
    { $source ->
        [board] 壁のレーザーで{ $damage }
        [option] { $name }の{ $option }で{ $damage }
       *[robot] { $name }から{ $damage }
    }
rally-hit-first = { rally-hit }ダメージ
rally-fate-destroyed =
    { $lives ->
        [0] { $name }は大破し、脱落しました。
       *[other] { $name }は大破しました。
    }
rally-fate-edge =
    { $lives ->
        [0] { $name }は場外に落ち、脱落しました。
       *[other] { $name }は場外に落ちました。
    }
rally-detail-locked = { $name }のレジスタは{ $count }つロックされています。
rally-turn = ターン{ $turn }
rally-turn-and-register = ターン{ $turn }、レジスタ{ $register }
rally-detail-dealt = カードが配られました。
rally-face-down-card = 裏向きのカード
rally-caption-timed-out = { $name }は時間切れ
rally-caption-programmed = 全員のプログラムが完成
rally-caption-announced = { $name }は次のターンに電源オフ
rally-caption-reveal = レジスタ{ $register }：カード公開
rally-caption-button = 親マーカーは{ $name }へ
rally-caption-declared = { $name }が「{ $card }」を宣言
rally-caption-locks = { $names }のレジスタがロック
rally-caption-touch = { $names }の復帰地点を更新
rally-flag-reached = { $name }がフラッグ{ $flag }に到達！
    .with-option = { $name }が{ $option }でフラッグ{ $flag }に到達！
rally-flag-too-early = { $name }はまだフラッグ{ $flag }を取れません
    .one-at-a-time = 1つのレジスタで取れるフラッグは1本だけです。
    .in-order = フラッグは番号順です。先にフラッグ{ $next }へ。
rally-caption-repairs = { $names }を修理
rally-caption-woke = { $name }が再起動
rally-caption-reentered = { $name }が復帰
rally-caption-withdrew = { $name }がリタイア
rally-caption-restored = { $name }がレースに再参加
    .detail = ロボットはターンの終わりに復帰します。
rally-caption-option =
    { $targetCount ->
        [0] { $name }が「{ $option }」を使用
       *[other] { $name }が{ $targets }に「{ $option }」を使用
    }
rally-caption-option-drawn = { $name }が「{ $option }」を獲得
rally-caption-option-lost = { $name }が「{ $option }」を失う
rally-caption-option-shown = { $name }が「{ $option }」を公開
rally-caption-armour = { $name }が「{ $option }」を捨てて防御
rally-caption-stored = { $name }が「{ $option }」にカードをとっておく
rally-caption-shoved = { $name }の{ $option }が{ $names }を動かす
rally-caption-shove-blocked = { $option }でも{ $name }は動かない
    .detail = 壁がじゃましています。
rally-caption-shove-cancelled = { $option }でも{ $name }は動かない
    .detail = 2体が同じマスに入ってしまうので、どちらも動きません。
rally-caption-scrambled = { $name }の次のカードがすりかわる
rally-caption-controlled = { $name }がラジコンであやつられる
rally-caption-released = { $name }がラジコンから解放される
rally-caption-rotated = コインは表：{ $name }の下でボードが回る
    .detail = ロボットとフラッグはその場に残ります。
rally-caption-tails = コインは裏：ボードはそのまま
    .detail = ロボットがフラッグに着くたびにコインを投げます。
rally-caption-jammed = コインは表、でもボードが回らない
    .detail = 回すと、フラッグに行けないロボットが出てしまいます。
rally-caption-uncovered = 穴がまた開く
    .detail = 穴をふさいでいた復帰地点が移動しました。
rally-caption-flags-back = { $flags }が最初の位置に戻る
rally-caption-scrapped = すべてのロボットが動かなくなりました
rally-caption-capped = 最終ターンが終了
    .detail = 一番進んでいるロボットの勝ちです。
rally-programming-goal = フラッグ{ $flag }を目指してプログラム
rally-programming-reaches = これでフラッグ{ $flag }に届きます
rally-programming-fatal = 注意：レジスタ{ $register }で大破します
rally-programming-others = { $names }を待っています
rally-simulator-starting = サーバーがボットを準備しています。最初の1回だけ、1分ほどかかることがあります。
rally-programming-gap = レジスタ{ $register }のカードを選ぶと、その先の動きが見られます。
rally-programming-turn = ターン{ $turn }。
    .capped = ターン{ $turn }/{ $cap }。
    .last = 最終ターン。
rally-programming-ask-power-down = 前のロボットたちが決めたあと、電源オフにするか確認します。
rally-programming-power-down = 次のターンは電源オフにして休み、ダメージを全部直します。
rally-programming-idle-card = 「{ $option }」は裏向きでオフです。使うにはボードのチップをタップ。
rally-programming-timeout = 時間切れなら空きはランダムです。
    .holdem = 空きのレジスタはオープンになります。
rally-announcing = 次のターン、電源オフにしますか？
    .others = { $names }が電源オフにするか考えています
    .timeout = 時間切れなら、そのまま走ります。
rally-declaring = レジスタ{ $register }のカードを宣言
    .timeout = 時間切れなら「{ $card }」を宣言します。
    .others = { $names }がレジスタ{ $register }を宣言中
    .others-timeout = 時間切れなら、自動で宣言されます。
rally-trumping = { $name }は{ $card }。割り込みますか？
    .timeout = 時間切れなら、割り込みません。
    .others-timeout = { $names }は割り込めます。時間切れなら割り込みません。
rally-trumping-supposing = { $suppositions }がある場合の結果です。
    .rival = { $name }の割り込み
rally-waking = 再起動しますか？まだ休みますか？
    .others = { $names }がまだ休むか考えています
    .timeout = 時間切れなら、再起動します。
rally-reentering = 復帰のしかたを選びましょう
    .timeout =
        { $power ->
            [down] 時間切れなら、表示どおり{ rally-facing }向きで、電源オフにして復帰します。
           *[running] 時間切れなら、表示どおり{ rally-facing }向きで復帰します。
        }
    .others = { $names }が復帰の準備中
    .others-timeout = 時間切れなら、自動で復帰します。
rally-choosing-others = { $names }が「{ $option }」について考えています
    .timeout = 時間切れなら、標準の選択になります。
rally-choosing-timeout = { $option }。時間切れの場合：{ $choice }。
rally-finished = レース終了
    .capped = { $turns }ターン終了時に一番進んでいたロボットの勝ちです。
    .length = 「{ $course }」、{ $turns }ターン。
rally-facing =
    { $facing ->
        [E] 東
        [S] 南
        [W] 西
       *[N] 北
    }
rally-action-program = プログラム
rally-action-declare = 「{ $card }」の宣言
rally-action-trump = 割り込み
rally-action-wait = 「待つ」の選択
rally-action-power-down = 電源オフの選択
rally-action-reenter = 復帰の選択
rally-action-choose = オプションカードの選択
rally-action-standing-choice = 「{ $option }」の設定
rally-action-ask-to-trump = 割り込みの設定
rally-action-recompile = 手札の引き直し
rally-action-take-stored = フライホイールのカードの取り出し
rally-unsent = 送信中…
    .detail = { $action }は、時間内にテーブルに届けば有効です。
    .offline = 選択はこの端末に保存しました。つながりしだい送信します。
    .missed = { $action }は届かなかったかもしれません。接続が切れている間にゲームが進みました。
rally-tip-flop-and-plan = これがフロップ。だれでも何度でも使えます。タップして5手すべてを計画しましょう！
rally-tip-button = これが親マーカーです。持っている人がフロップのカードを出し、次の人に渡します。
rally-tip-trump = 割り込みは「お先に！」のこと。相手のフロップのカードより先に、自分のカードで動きます。
rally-tip-close = この説明を閉じる
rally-tips-again = 説明をもう一度表示
    .done = 次にその場面が来たら、説明が出ます。
rally-register =
    { $lock ->
        [locked] レジスタ{ $register }：{ rally-register.holds }{ rally-register.partner }、ロック中
       *[free] レジスタ{ $register }：{ rally-register.holds }{ rally-register.partner }
    }
    .holds =
        { $holds ->
            [card] { $card }
            [pencil] オープン、{ $card }を仮置き
            [open] オープン
            [will-be-open] 空きなのでオープン
           *[empty] 空き
        }
    .partner =
        { $pairing ->
            [paired] 、{ $partner }とペア
           *[single] { "" }
        }
rally-register-open = オープン
rally-flop = フロップ
    .token = フロップ
    .initial = F
rally-hand = 手札
rally-hand-keys = 数字キーで手札を置き、Backspaceで1枚戻します。
rally-pencil-in = { $card }を仮置き
rally-leave-open = 次のレジスタをオープンにする
rally-program-done = 決定
rally-program-sending = 送信中
rally-power-switch = 電源オフ
    .yes = する
    .no = なし
    .ask = 保留
    .help = 次のターンを休んで、ダメージを全部直します。「保留」なら、前のロボットたちを見てから決められます。
rally-pair = ペア
    .label = 「{ $option }」でペアにする
    .short =
        { $id ->
            [crab_legs] カニ歩き
           *[dual_processor] デュアル
        }
rally-flywheel = 取り出す
    .label = フライホイールから「{ $card }」を取り出す
rally-recompile = 引き直す
    .for-damage = 1ダメージで引き直す
    .for-option = 「{ $option }」を捨てて引き直す
rally-declare = 「{ $card }」を宣言
    .fatal = 「{ $card }」を宣言（大破）
    .fatal-card = { $card }（大破します）
rally-trump = Ⓣ 割り込む
    .mark = T
rally-wait = Ⓦ 待つ
    .mark = W
rally-wake-up = 再起動する
rally-stay-down = まだ休む
rally-keep-running = そのまま走る
rally-power-down = 電源オフ
rally-power-down-hint = 電源オフにすると、1ターン何もしない代わりにダメージが全部直ります。
rally-reenter = 復帰する
    .face = { rally-facing }向き
    .other-cell = 別のマス
    .powered-down = 電源オフ
rally-outcome =
    { $who ->
        [you] あなた：{ rally-outcome.result }
       *[rival] { $name }：{ rally-outcome.result }
    }
    .result =
        { $moved ->
            [destroyed] 大破
            [across] { rally-outcome.across }{ rally-outcome.changes }
            [along] { rally-outcome.along }{ rally-outcome.changes }
            [both] { rally-outcome.across }・{ rally-outcome.along }{ rally-outcome.changes }
           *[no] その場{ rally-outcome.changes }
        }
    .across =
        { $eastOrWest ->
            [east] 東{ $columns }
           *[west] 西{ $columns }
        }
    .along =
        { $northOrSouth ->
            [north] 北{ $rows }
           *[south] 南{ $rows }
        }
    .changes = { rally-outcome.facing }{ rally-outcome.damage }{ rally-outcome.flag }
    .facing =
        { $facing ->
            [same] { "" }
           *[other] 、{ rally-facing }向き
        }
    .damage =
        { $damage ->
            [0] { "" }
           *[other] 、ダメージ{ $damage }
        }
    .flag =
        { $flag ->
            [0] { "" }
            [held] 、フラッグ獲得
           *[other] 、フラッグ{ $flag }
        }
rally-outcomes =
    { $count ->
        [0] どちらでも同じ
        [1] { $first }
        [2] { $first }／{ $second }
       *[other] { $first }／{ $second }／ほか{ $more }体
    }
rally-waiting-running = プログラムを送りました。マスをタップすると説明が見られます。
rally-waiting-down = このターンは電源オフ中です。
rally-waiting-destroyed = ターンの終わりに復帰します。
rally-waiting-out = ライフがなくなりました。このまま観戦できます。
rally-waiting-finished = ゴールしました。残りの人は順位を争っています。
rally-waiting-for-deal = まもなく次のカードが配られます。
rally-waiting-change-pencil = 仮置きのカードはタップで変えられます。
rally-waiting-pencil = フロップのカードをタップすると、レジスタ{ $register }に仮置きできます。
rally-timeout-programming =
    { $empty ->
        [0] ターン{ $turn }は時間切れのため、置いてあったカードをそのまま使いました。
       *[other] ターン{ $turn }は時間切れのため、{ $empty }枚をランダムに選びました。
    }
    .holdem =
        { $empty ->
            [0] { rally-timeout-programming }
           *[other] ターン{ $turn }は時間切れのため、空きのレジスタ{ $empty }つがオープンになりました。
        }
rally-timeout-announcing = ターン{ $turn }は時間切れのため、電源オフを予告しませんでした。
    .unasked = ターン{ $turn }は離席中のため、電源オフを予告しませんでした。
    .later = そのあと、電源オフは予告しませんでした。
rally-timeout-declaring = ターン{ $turn }は時間切れのため、レジスタ{ $register }でフロップのカードを自動で宣言しました。
    .unasked = ターン{ $turn }は離席中のため、レジスタ{ $register }でフロップのカードを自動で宣言しました。
    .later = そのあと、レジスタ{ $register }でフロップのカードを自動で宣言しました。
rally-timeout-trumping = ターン{ $turn }は時間切れのため、レジスタ{ $register }で割り込みませんでした。
    .unasked = ターン{ $turn }は離席中のため、レジスタ{ $register }で割り込みませんでした。
    .later = そのあと、レジスタ{ $register }では割り込みませんでした。
rally-timeout-choosing = ターン{ $turn }は時間切れのため、「{ $option }」は標準の選択になりました。
    .unasked = ターン{ $turn }は離席中のため、「{ $option }」は標準の選択になりました。
    .later = そのあと、「{ $option }」は標準の選択になりました。
rally-timeout-waking = ターン{ $turn }は時間切れのため、ロボットが再起動しました。
    .unasked = ターン{ $turn }は離席中のため、ロボットが再起動しました。
    .later = そのあと、ロボットが再起動しました。
rally-timeout-reentering = ターン{ $turn }は時間切れのため、フラッグのほうを向いて復帰しました。
    .unasked = ターン{ $turn }は離席中のため、フラッグのほうを向いて復帰しました。
    .later = そのあと、フラッグのほうを向いて復帰しました。
rally-close-note = このお知らせを閉じる
rally-roster-place =
    { $place ->
        [1] 1位
        [2] 2位
        [3] 3位
       *[other] { $place }位
    }
rally-roster-out = 脱落
rally-roster-button = 親マーカー
    .initial = 親
    .label = 親マーカーを持っています
rally-roster-down = 電源オフ中
rally-roster-announced = 次のターンに電源オフ
rally-roster-options = オプションカード：{ $options }
rally-roster-awaited = 考え中
rally-roster-flags = フラッグ
rally-roster-lives = ライフ
rally-roster-damage = ダメージ
rally-roster-locks = ロック中のレジスタ
rally-board = コース「{ $course }」。矢印キーで調べられます。
    .zoom-in = 拡大
    .zoom-out = コース全体を表示
rally-robot-asleep = zZ
rally-close-panel = 閉じる
rally-playback-speed = { $speed }倍速
rally-playback-skip = スキップ
rally-playback-again = 見直す
    .label = 前のターンをもう一度見る
rally-playback-skipped = 持ち時間が減っているので、先へ進めました。見逃した分は「見直す」で見られます。

## rally/teams.ftl

rally-team-name =
    { $team ->
        [1] マル組
        [2] シカク組
        [3] ダイヤ組
       *[0] サンカク組
    }
rally-pitch-race = チームなし。だれよりも早く、すべてのフラッグに番号順にタッチしましょう。
rally-pitch-tandem = 2人1組のレース。どちらかが次のフラッグにタッチすれば、2人とも取ったことになります。
    .rules = フラッグは番号順で、レジスタの終わりに上にいればタッチです。1人がその次のフラッグで待ちぶせする手もあります。
rally-pitch-all-for-one = 2チームのレース。だれか1人がすべてのフラッグにタッチすれば、チーム全員の勝ちです。
    .rules = フラッグは各ロボットが自分で、番号順に、その上でレジスタを終えて取ります。一番速い味方を助けるか、相手のじゃまをしましょう。
rally-pitch-capture-the-flag = 相手チームのフラッグをうばい、自分の陣地のボードへ持ち帰りましょう。
    .rules = 相手のフラッグの上でレジスタを終えると拾え、持ったまま自陣でターンを終えれば勝ちです。自陣で侵入者を押すと追い返せて、相手はフラッグを落とします。落ちたフラッグにタッチすれば元の場所に戻ります。
rally-pitch-toggle-boggle = フラッグは最後にタッチしたチームのもの。3本を同時に持てば勝ちです。
    .rules = フラッグの上でレジスタを終えると取れます。順番は自由です。大破したロボットは1ターン休みです。
rally-pitch-war-zone = フラッグなし。撃って押して、相手チームのライフをゼロにしましょう。
    .rules = ロボットはレジスタごとに正面を撃ちます。オプションカードありのテーブルなら、全員が1枚持って始めます。
rally-pitch-superbot = 1人対全員。フラッグを取れるのはスーパーボットだけ。たおせば、あなたがスーパーボットです。
    .rules = 王冠をかぶったスーパーボットは、攻撃力が2倍で、毎ターン修理されます。スーパーボットとして、最初にすべてのフラッグに番号順にタッチした人の勝ちです。王冠を失っても、取ったフラッグは残ります。
rally-howto-team =
    { $ghost ->
        [on] 味方を撃ったり押したりすることもあります。プログラム中は味方のゴーストが見えますが、相手チームには見えません。
       *[off] 味方を撃ったり押したりすることもあります。
    }
rally-variant-tricksy = とっておき
    .help = スタート前に全員がオプションカードを3枚見て、1枚を選びます。
rally-ruled-out-capture-the-flag = 「フラッグ争奪戦」ではロボットがフラッグを運ぶため、「動くフラッグ」と「回るボード」は使えません。
rally-ruled-out-war-zone =
    { $option ->
        [unlimited_lives] 「サバイバル戦」はライフをうばい合うため、無制限にはできません。
       *[other] 「サバイバル戦」にはフラッグがないため、「動くフラッグ」と「回るボード」は使えません。
    }
rally-teams = チーム
    .none = なし
rally-teams-switched-off = 設定を1つオフにしました。{ $reason }
rally-teams-move = { $name }を{ $team }に移す
rally-teams-shuffle = ランダムに分ける
rally-teams-by-rating = レートで分ける
rally-teams-help = プレイヤーをタップすると、次のチームに移ります。
    .no-club = { rally-teams-help }クラブのテーブルなら、レートで互角のチームも作れます。
rally-teams-odd = チーム戦は4人、6人、8人で遊べます。今は{ $count }人です。ボットを追加するか、だれかを招待してください。
rally-teams-uneven = { $size }人ずつの{ $teams }チームにしてください。プレイヤーを移すか、ランダムに分けましょう。
rally-teams-turn-cap = 最終ターンのあと、リードしているチームの勝ちです。
rally-goal-tandem = 2人のどちらかがフラッグ{ $flag }へ
rally-goal-capture = { $enemy }のフラッグをうばおう
    .takes = これで相手のフラッグを拾えます
    .carry = フラッグを自陣へ運ぼう
    .wins = これでフラッグを持ち帰れます
    .stop = フラッグを持った{ $name }を押そう！
    .guard = フラッグを持った{ $name }を守ろう
rally-goal-toggle =
    { $count ->
        [1] 最後のフラッグを取ろう
       *[other] フラッグをあと{ $count }本取ろう
    }
    .claims = これでフラッグを取れます
rally-goal-war = { $enemy }をたおそう：残りライフ{ $lives }
rally-goal-superbot = あなたがスーパーボット：フラッグ{ $flag }へ
    .hunt = { $name }をたおしてスーパーボットに
rally-mate-fatal = { $name }に教えましょう。レジスタ{ $register }で大破します。
rally-standing-superbot = スーパーボットは{ $name }。次はフラッグ{ $flag }です。
rally-standing-capture =
    { $count ->
        [0] 相手のフラッグを自陣に持ち帰れば勝ちです。
        [1] { $names }が相手のフラッグを持っています。
       *[other] { $names }がそれぞれ相手のフラッグを持っています。
    }
rally-standing-level =
    { $game ->
        [war_zone] 互角です。最後までライフが残ったチームの勝ちです。
        [toggle_boggle] 互角です。フラッグを3本そろえたチームの勝ちです。
       *[race] 互角です。先にすべてのフラッグを回ったチームの勝ちです。
    }
rally-standing-lead =
    { $teams }が{ $game ->
        [war_zone] { rally-team-score.lives }
       *[other] { rally-team-score.flags }
    }でリードしています。
rally-team-score =
    { $game ->
        [war_zone] { $score }
        [capture_the_flag] { "" }
       *[other] { $score }/{ $most }
    }
    .label =
        { $game ->
            [war_zone] { rally-team-score.lives }
            [capture_the_flag]
                { $score ->
                    [0] 相手のフラッグなし
                   *[other] 相手のフラッグあり
                }
           *[other] フラッグ{ $most }本中{ $score }本
        }
    .lives = ライフ{ $score }
    .flags = フラッグ{ $score }本
rally-team-roster-superbot = スーパーボット
rally-team-roster-carrier = 相手のフラッグを運んでいます
rally-team-roster-benched = 1回休み
rally-team-roster-removed = 自陣へ送還
rally-placing =
    { $homes ->
        [1] 黄色いマスをタップしてロボットを置こう
       *[other] 陣地を選び、黄色いマスをタップしよう
    }
    .timeout = 時間切れなら、表示どおり{ rally-facing }向きで始めます。
    .others = { $names }がロボットを置いています
    .others-timeout = 時間切れなら、マスは自動で決まります。
    .confirm = ここから始める
    .other-home = 別の陣地
    .timed-out = 時間切れのため、ロボットを自動で置きました。
rally-tricksy-keep = 「{ $option }」にする
rally-tricksy-others = { $names }がオプションカードを選んでいます
rally-team-reaches = { $team }がフラッグ{ $flag }に到達！
rally-team-owns-all = { $team }がフラッグを3本そろえた！
rally-team-capped = リードしているチームの勝ちです。
rally-team-caption-flag-claimed = { $name }がフラッグ{ $flag }を獲得！
    .detail = { $enemy }がタッチするまで、{ $team }のものです。
rally-team-caption-benched = { $name }は次のターン休み
    .detail = 「陣取り合戦」では、大破したロボットは1ターン休みです。
rally-team-caption-crowned = { $name }がスーパーボットに！
    .detail = フラッグを取れるのはスーパーボットだけ。次はフラッグ{ $flag }です。
rally-team-caption-shed = { $name }のダメージが全回復
    .detail = スーパーボットは毎ターン修理されます。
rally-team-caption-not-superbot = { $name }はフラッグ{ $flag }を取れません
    .detail = 取れるのはスーパーボットだけ。たおして王冠をうばいましょう。
rally-team-caption-placed = { $name }が位置につく
    .detail = { $team }は自陣の奥の6列からスタートします。
rally-team-caption-removed = { $attackers }が{ $name }を追い返す
    .detail = 押された侵入者はライフを失わず、ターンの終わりに復帰します。
rally-team-caption-flag-taken = { $name }が{ $enemy }のフラッグをうばった！
    .detail = 持ったまま自陣でターンを終えれば、{ $team }の勝ちです。
rally-team-caption-flag-dropped = { $name }がフラッグを落とす
    .detail = { $team }はまた拾えます。
rally-team-caption-flag-lost = { $name }がフラッグを失う
    .detail = だれも取りに行けない場所なので、最初の位置に戻ります。
rally-team-caption-flag-returned = { $name }が{ $team }のフラッグを取り戻す
    .detail = フラッグは最初の位置に戻ります。
rally-team-caption-captured = { $name }がフラッグを持ち帰った！
    .detail = { $team }が{ $enemy }のフラッグを手に入れました。
rally-team-verdict =
    { $who ->
        [yours] あなたのチームの勝ち！
        [shared] { $teams }が同点で勝ち
       *[other] { $teams }の勝ち！
    }
rally-team-ending = ゲーム終了
    .winners = { $names }の勝ち
    .capped = { $turns }ターン終了時にリードしていました。
    .length = 「{ $course }」で{ $game }、{ $turns }ターン。
rally-team-cell-superbot = { $name }はスーパーボットで、攻撃力が2倍です。
rally-team-cell-member =
    { $carried ->
        [0] { $name }は{ $team }です。
       *[other] { $name }は{ $team }で、{ $enemy }のフラッグを運んでいます。
    }
rally-team-cell-toggle =
    { $owned ->
        [yes] フラッグ{ $number }は{ $team }のものです。相手チームがここでレジスタを終えると、うばえます。
       *[no] フラッグ{ $number }はまだだれのものでもありません。ここでレジスタを終えると取れます。
    }
rally-team-cell-capture =
    { $owned ->
        [yes] { $team }のフラッグです。相手チームがここでレジスタを終えると拾えます。
       *[no] このボードを陣地に選んだチームのフラッグです。
    }
rally-team-cell-home = このボードは{ $team }の陣地です。

## rally/tv.ftl

rally-tv-rule =
    .flags = だれよりも早く、すべてのフラッグに番号順にタッチしましょう。
    .program = こっそりカードを5枚選びます。全員のロボットが1枚ずつ実行します。
    .flop = 秘密の手札を置くか、レジスタをオープンにして共有のフロップを使います。
    .button = オープンのレジスタが先。親マーカーの人から、好きなフロップのカードを選びます。
    .trump = 手札なら、フロップのカードに割り込んで直前に動けます。
    .factory = 1枚ごとにコンベアと歯車が動き、レーザーが出ます。ダメージで手札が減ります。
    .push = ロボットは押し合います。穴と場外に気をつけて！
rally-tv-lost =
    { $cause ->
        [pits] 穴に転落！
        [edge] 場外に転落！
        [crushers] ぺしゃんこ！
        [trap_doors] 落とし戸だ！
       *[other] 大破！
    }
    .pushed = { $name }が{ $names }を押しました。
    .text = { $names }が大破しました。
    .out = { $names }が脱落しました。
rally-tv-flag = フラッグ{ $flag }！
    .any = フラッグ！
    .text = { $names }が取りました。
rally-tv-trump = 割り込み！
    .text = { $name }が{ $declarer }より先に動きます。

## ricochet/alone.ftl

alone-window-title = { $title } · Robotable
alone-menu = メニュー
    .ways = ひとり遊びの一覧
alone-loading = ボードを準備しています…
    .progress = 準備中
    .failed = このパズルは開けません
    .another = 別のものを選ぶ
alone-try-again = もう一度
alone-start-again = 最初から
alone-watch-again = もう一度見る
alone-cancel = キャンセル
alone-searching = 探索中
alone-ways = ひとりで遊ぶ
alone-way-daily = 今日のパズル
    .about = 全員が同じ問題です。{ alone-streak }
    .about-solved = 今日はクリア済みです。{ alone-streak }
    .play = 挑戦する
    .again = もう一度見る
alone-way-training = トレーニング
    .about = レート付きパズル、ラッシュ、最難問。
    .open = 練習する
alone-way-board = 自分のボード
    .about = 実物のゲームの局面を解きます。
    .open = 並べる
alone-way-sheet = パズルプリント
    .about = パズルを印刷できます。答えは別のページです。
    .open = 作る
alone-way-endless = エンドレスパズル
    .about = 時間制限なし。手を戻せて、ヒントもあります。
    .new = 新しいパズル
    .last = 前回のパズルに戻る
alone-way-clock = タイムアタック
    .about = 1ゲーム通して、最短ルートとの差を競います。
    .start = スタート
alone-way-learn = 初めてですか？
    .about = 短いレッスンが6つ。全部で5分です。
    .open = 学ぶ
alone-rules = 新しいパズルとゲームのルール
alone-level = 難易度
    .help = 必要な手数で決まります。
    .choice =
        { $level ->
            [easy] 初級
            [medium] 中級
            [hard] 上級
           *[expert] 達人
        }（{ $least }〜{ $most }手）
alone-time-limit = 制限時間
    .help = チップ1枚あたりの時間です。
alone-minutes = { $minutes }分
alone-length = 長さ
    .help = 取れなかったチップは、あとでまた出ます。
alone-player = プレイヤー
alone-puzzle = パズル
    .aim = できるだけ少ない手数で。
    .next = 次のパズル
    .link = このパズルのリンク
    .edit = このボードを編集・解析
alone-solved = { $moves }手でクリア
    .longer = { $moves }手。最短は{ $best }手です。もう一度？
    .shortest = { $moves }手、最短です！
    .unproven = 最短は{ $least }手以上です。
    .praise = 最短ルートです！
alone-compare = 最短ルートと比べる
    .show = 最短を見る
    .yours = あなた
alone-help-had =
    { $answer ->
        [seen] 答えを見ました
       *[unseen]
            { $hints ->
                [0] ヒントなし
               *[other] ヒント{ $hints }回
            }
    }
    .sentence = { alone-help-had }。
alone-theme-one-robot = 1体だけ
    .help = 動かすロボットは1体だけです。
alone-theme-blocker = ストッパー
    .help = ゴールするロボットを、別のロボットで止めます。
alone-theme-blocker-moves-twice = 2手のストッパー
    .help = ストッパーを置くのに2手以上かかります。
alone-theme-chain = 連係プレー
    .help = 1体が別の1体を止め、それがストッパーになります。
alone-theme-away-and-back = 急がば回れ
    .help = いったん、最初よりゴールから遠い場所に止まります。
alone-theme-black-robot = 黒いロボット
    .help = 黒を動かすか、黒でほかのロボットを止めます。
alone-difficulty = 難易度{ $difficulty }（モデルによる推定）
alone-hardest = 最難問パズル
    .pitch = 20手以上の難問です。
    .about = 製品版のボードを探索して見つけた、最も長い問題です。どれもヒント付きです。
    .open = 見る
alone-hints = ヒント
alone-hint = ヒント
alone-hint-kind =
    { $kind ->
        [estimate] 手数の目安
        [count] 正確な手数
        [robots] 動かす色
       *[move] 次の1手
    }
alone-fact =
    .no-route = { x-alone-from }は、ゴールできません。
    .too-hard = { x-alone-from }は{ ricochet-moves }以上かかり、時間内に解けません。
    .at-least = { x-alone-from }{ ricochet-moves }以上かかります。
    .fewer-than = { x-alone-from }{ ricochet-moves }未満で解けます。
    .count = ちょうど{ ricochet-moves }です。
    .robots =
        { $count ->
            [1] 最短ルートの1つでは、{ $robots }だけを動かします。
           *[other] 最短ルートの1つでは、{ $robots }を動かします。
        }
    .move = { $number }手目：{ ricochet-move }。
alone-daily = { $date }のパズル
    .aim = { alone-puzzle.aim }{ alone-streak }
    .earlier = 過去のパズルなので、連続記録には数えません。
    .bad-link = リンクの最後は、{ $date }のような日付にしてください。
    .too-early = { $date }のパズルはまだ公開されていません。
alone-streak = 連続記録は{ $days }日です。
alone-result = Robotable { $date }のパズル
    .solved = ✅ クリア
    .longer = ✅ { ricochet-over-best }
    .shortest = ⭐ 最短ルート
    .help = 💡 { alone-help-had }
    .streak = 🔥 { $days }日連続
alone-share = 結果を共有
    .title = あなたの結果
    .local-only = リンクはこのコンピューターでしか開けません。ほかの端末から開くには、{ $option }を付けてサーバーを起動してください。
    .copy = コピー
    .copied = コピーしました
    .send = 送る…
alone-board = 自分のボード
    .linked = リンクのボード
    .go-to-own = 自分のボードへ
    .get-link = リンクを作る
    .play = ヒント付きで遊ぶ
    .solve = 解く
alone-tab-sections = パネル
    .help = ボードの四すみをタップして、パネルを選びます。
alone-tab-pieces = コマ
    .help = タップかドラッグで置きます。
    .robot-at = { ricochet-color-capital }：{ ricochet-place }。
    .target-at = ゴール：{ ricochet-place }。
alone-tab-walls = 壁
    .help = 選択中：{ ricochet-place }。マス、壁の順にタップ。
alone-print = 印刷
alone-export = ほかのソフト用にコピー
    .format = 形式
    .help = どの形式もRobotableで読み込めます。
    .dump = DriftingDroids
    .json = JSON
    .drawing = テキストの図
alone-driftingdroids-turn = DriftingDroidsでは途中で曲がる必要があるため、このルートは無効です。「{ ricochet-option-must-ricochet }」をオンにすると同じ答えになります。
alone-corner-top-left = 左上
    .section = 左上のパネル
alone-corner-top-right = 右上
    .section = 右上のパネル
alone-corner-bottom-right = 右下
    .section = 右下のパネル
alone-corner-bottom-left = 左下
    .section = 左下のパネル
alone-section = パネル{ $face }
    .replaces = この部分の壁だけが入れかわります。
    .starts-new = { $side }×{ $side }の新しいボードになります。作りかけのものは「{ alone-earlier }」に残ります。
alone-blank = 白紙のボード
    .columns = 列
    .rows = 行
    .clear = ボードを空にする
alone-paste = コードを貼り付け
alone-earlier = 以前のボード
    .about = 別のボードを開くと、作りかけのものはここに残ります。
alone-nudge = { ricochet-direction }へ1マス
alone-target = ゴール
    .color = ゴールの色
alone-remove-robot = 外す
alone-piece-keys = キー：R G B Y Kでロボット、Tでゴールを選び、矢印で動かします。
alone-wall = { ricochet-direction }の壁
alone-blocked-cell = 入れないマス
alone-barrier =
    .rising = 反射板（右上がり）
    .falling = 反射板（右下がり）
    .color = 反射板の色
alone-wall-keys = キー：矢印でマスを選択、N E S Wで壁、Xで入れないマス、/ \で反射板。
alone-answer =
    .waiting = ソルバーを待っています…
    .searching =
        { $moves ->
            [0] 探索中…
           *[other] 探索中：{ ricochet-moves }以上…
        }
    .optimal =
        { $moves ->
            [0] すでにゴールしています
           *[other] { ricochet-shortest-route }
        }
    .unsolvable = ゴールできるルートはありません
    .gave-up = このページでは解けません：{ ricochet-moves }以上
    .no-limit = コマンド「robotable ricochet solve」なら制限がありません。
    .moves = 手順
    .back = 1手戻る
    .forward = 1手進む
    .leave-robots = この配置で続ける
    .edit = 編集
alone-learn = ハイパーロボット入門
    .lessons = レッスン
    .next = 次のレッスン
    .host = テーブルを開く
    .play = ひとりで遊ぶ
alone-example = お手本を見ましょう。
    .onward = やってみる
alone-bidder =
    .example = Ada
    .rival = Bo
    .you = あなた
alone-task = { ricochet-moves }で{ $goal }
    .answer = 答えの例：{ $route }。
    .answer-from-start = 最初の配置から：{ $route }。
    .bid = { $goal }。何手ですか？
    .go-lower = Boが宣言しました。もっと少なくできますか？
    .no-undo = { $goal }。手は戻せません。
    .failed = 手数を使い切りました
    .rival-next = ロボットは元に戻り、次はBoがルートを見せる番になります。
    .bid-again = 宣言し直す
    .done = { $moves }手でクリア！
    .done-longer = { $moves }手でクリア。{ $best }手でも解けます
    .won-chip = チップ獲得です
    .praise = よくできました
alone-lesson-slide = すべらせよう
    .caption-0 = 赤いロボットを、赤いゴールの上で止めます。
    .caption-1 = ロボットにブレーキはありません。何かにぶつかるまですべって、それで1手です。
    .tip = 進めたい方向にスワイプするか、矢印を押します。
alone-lesson-bounce = 壁で曲がろう
    .caption-0 = 青は、まっすぐではゴールに行けません。
    .caption-1 = そこで、ゴールの列にある壁まですべり…
    .caption-2 = …そこからもう一度。2回すべれば2手です。
    .tip = 壁から壁へ進みましょう。外わくも壁です。
alone-lesson-blocker = ストッパーを使おう
    .caption-0 = 赤をゴールで止めてくれる壁がありません。
    .caption-1 = でも、すぐ後ろに青がいて…
    .caption-2 = …ロボットも壁と同じように止めてくれます。
    .tip = どちらから来れば、緑は赤で止まるでしょう？
alone-lesson-move-blocker = 先にストッパーを置こう
    .caption-0 = このままでは、赤はゴールを通りすぎます。
    .caption-1 = どのロボットを、どの順に動かしてもかまいません。まず青が動き…
    .caption-2 = …赤を止めます。全ロボットの手を合わせて2手です。
    .tip = 緑をタップして選び、ゴールのすぐ後ろに止めましょう。
alone-lesson-swirl = にじ色のチップ
    .caption-0 = うずまきは、どのロボットでもかまいません。近いのは赤ですが…
    .caption-1 = …手数が少ないのは黒です。
    .caption-2 = 黒で取れるチップはこれだけです。
    .tip = 全部のロボットを見ましょう。一番早く着くのはどれ？
alone-lesson-bid = 宣言して見せよう
    .caption-0 = 対戦では頭の中でルートを探し、手数を宣言します。Boは6手、続いてAdaは3手。
    .caption-1 = 時間になったら、最少手数の人がルートを見せます。1手…
    .caption-2 = …2手…
    .caption-3 = …3手。Adaがチップ獲得です。失敗していたら、Boの番でした。
    .tip = ストッパーの分も入れて頭の中で数え、その数字をタップしましょう。

## ricochet/awards.ftl

podium-score-ricochet = チップ{ $chips }枚
award-ricochet-perfect = 完璧主義
    .detail = 最短ルートを{ $value }回見つけた
award-ricochet-climb = うなぎのぼり
    .detail = レベルが{ $value }上がった
award-ricochet-undercut = 度胸満点
    .detail = 最少の宣言を{ $value }手も下回って勝った
award-ricochet-longest = 長距離ドライバー
    .detail = { $value }手のルートでチップを取った
award-ricochet-quickest = 電光石火
    .detail = 勝ちルートを{ $value }秒で見つけた
award-ricochet-rescues = 頼れるリリーフ
    .detail = ほかの人の失敗のあと、チップを{ $value }枚取った
award-ricochet-hardest = こわいもの知らず
    .detail = 最難関のチップも{ $value }回解いた
award-ricochet-first-bids = 一番乗り
    .detail = 最初の宣言を{ $value }回した
award-ricochet-near-misses = 紙一重
    .detail = 勝者と1手差以内の宣言を{ $value }回した
award-ricochet-routes = ルート名人
    .detail = ルートを{ $value }回見つけた
award-ricochet-bids = チャレンジャー
    .detail = { $value }回のラウンドで宣言した

## ricochet/club.ftl

club-daily = 今日のパズル
club-daily-play = 挑戦する
club-daily-hidden =
    { $solved ->
        [0] クラブではまだだれも解いていません。
       *[other] { $solved }人が解きました。自分で挑戦すると、だれが何手で解いたか見られます。
    }
club-daily-moves = { $moves }手
club-daily-hints =
    { $hints ->
        [0] ヒントなし
       *[other] ヒント{ $hints }回
    }
club-daily-shown = 答えを見たあと

## ricochet/files.ftl

ricochet-file =
    .field = ボードのコード、リンク、テキストの図、JSON、DriftingDroidsやRoboyardのテキスト
    .choose = ファイルを選ぶ
    .open = 開く
ricochet-file-several = パズルが{ $count }問入っています。1問だけにしてください。
ricochet-source = ボード
    .every-chip = すべてのチップ
ricochet-source-dealt = ランダム
    .help = 自分のボードや問題集も使えます。
ricochet-source-board = 自分のボード
    .help = このボードにロボットとチップを配ります。
    .title = 自分のボードで遊ぶ
    .from-own = 「自分のボード」のものを使う
    .replace = 別のボードを選ぶ
ricochet-source-set =
    { $count ->
        [0] 問題集
       *[other] パズル{ $count }問
    }
    .help = 1ラウンドに1問ずつ、順に出ます。先の問題はだれにも見えません。
    .title = 問題集で遊ぶ
    .from-sheet = パズルプリントを使う（{ $count }問）
    .replace = 別の問題集を選ぶ

## ricochet/ladder.ftl

error-not-a-ladder = ステップアップでだけ使えます。
error-no-more-hints = このチップのヒントはもうありません。
error-own-chip-first = 最難関のチップには、もっと短い自分のチップを取ってから挑戦できます。
ladder-moves = { $moves }手
ricochet-option-together = 協力
    .help = 全員で目標の枚数を目指し、勝つのも負けるのもいっしょです。
ricochet-option-rounds = 長さ
    .help = 各ラウンドで、1人1枚のチップに挑戦します。
ladder-rounds = { $rounds }ラウンド
ladder-start = { $name }のレベル
    .own = あなたのレベル
    .help = 最初のチップは{ ladder-moves }です。
    .change = レベルを変える
ladder-level-name =
    { $level ->
        [2] はじめて
        [3] 初心者
        [4] 少し経験あり
        [6] 得意
        [8] 達人
       *[other] 前回の続き
    }
ladder-rule =
    .goal = 毎ラウンド、自分だけのチップが配られ、どのロボットをどこに止めるかが決まります。必要な手数が、あなたのレベルです。
    .try = 自分のボードでルートを試します。ロボットを選び、スワイプか矢印で動かしましょう。
    .climb = 最短ルートならチップを獲得してレベルアップ、できなければ1つ下がります。どんなルートでも1点もらえます。
    .hints = ヒントを使ってもチップは取れますが、レベルはそのままです。
    .winner = チップが一番多い人の勝ちです。同数なら、ルートが長いほうの勝ちです。
    .together = 協力プレイです。全員のチップの合計が目標に届けば勝ちです。
ladder-offer = 差がつきましたか？ステップアップなら、自分のレベルのチップで遊べます。
    .accept = これで再戦
ladder-dealing = 全員のチップを探しています
    .clock = 時間切れなら、手数の少ないチップになります。
ladder-round = ラウンド{ $round }/{ $rounds }。
ladder-level = レベル{ $level }
    .short = レベル{ $level }
    .own = 今はレベル{ $level }。
ladder-task = { ladder-moves }で{ ricochet-task }
ladder-solved = { $players }人中{ $solved }人がクリア
    .clock = 時間になるとラウンド終了です。
ladder-mark =
    .solved = クリア
    .up = レベルアップ
    .down = レベルダウン
ladder-moves-made = 動かした手数：{ $length }手中{ $made }手
    .short = { $made }/{ $length }手
    .shown = { $made }/{ $length }手目
ladder-keep-trying = あなたのチップです。何度でも試せます。
ladder-longer = もっと短くできます！
    .text = { $made }手で1点獲得。{ $length }手でできますか？
    .again = もう一度
    .counts = { $made }手で1点獲得。もっと短い{ $length }手ならチップを取れます。
ladder-found = { $moves }手でクリア！
    .climbs = チップ獲得、レベルアップです。
    .hinted = チップ獲得です。
    .waiting = 全員が終わるとラウンド終了です。
ladder-hint = ヒント
    .cost = ヒントを使ってもチップは取れますが、レベルは上がりません。
    .show = ヒントを見る
    .robots =
        { $count ->
            [1] ヒント：動かすのは{ $robots }だけです。
           *[other] ヒント：動かすのは{ $robots }です。
        }
    .moves = ヒント：最初は「{ $moves }」。
ladder-hardest = このテーブルの最難関のチップです。
    .try = 最難関に挑戦
    .help = どんなルートでも1点です。自分のチップはなくなりません。
    .found = 最難関もクリア！
    .point = 1点獲得です。
    .scored = 最難関のチップも解きました。
ladder-action =
    .hint = ヒントのリクエスト
    .hardest = 最難関のチップのルート
ladder-result =
    .won = { ladder-moves }でチップを獲得しました
    .longer = { $made }手でクリア。最短は{ $length }手でした
    .none = あなたのチップの正解は{ ladder-moves }でした
ladder-step =
    .up = レベル{ $level }にアップ！
    .down = 次はレベル{ $level }。少しやさしくなります。
    .hinted = ヒントを使ったので、レベル{ $level }のままです。
    .same = レベル{ $level }のままです。
ladder-longest = 最長は{ $name }の{ ladder-moves }
    .aside = 今回の{ ladder-longest }。
    .none = 今回はだれもチップを取れませんでした
ladder-route =
    .own = あなた
ladder-caption =
    .dealt = 全員にチップが配られる
ladder-together = みんなでチップ{ $chips }/{ $goal }枚
    .reached = 目標達成：チップ{ $chips }/{ $goal }枚
    .won = { ricochet-chips }で、みんなの勝ち！
    .lost = ざんねん：チップ{ $chips }/{ $goal }枚
ladder-honour =
    .longest = 最長ルート：{ ladder-moves }
    .climb = 一番の成長：{ $levels }レベル
ladder-tie = チップが同数なので、ルートが長いほうの勝ちです。

## ricochet/manifest.ftl

# The invisible characters let the name break between its two words, and nowhere else.
ricochet-name = ハ{ "\u2060" }イ{ "\u2060" }パー{ "\u200b" }ロ{ "\u2060" }ボッ{ "\u2060" }ト
ricochet-pitch = 最短ルートを見つけて、まっ先に宣言。
ricochet-link-learn = { ricochet-name }入{ "\u2060" }門
ricochet-daily-pitch = 最短ルートを探そう
ricochet-link-alone = ひとりで遊ぶ
ricochet-link-rounds = ふり返り
ricochet-letter =
    { $color ->
        [red] R
        [green] G
        [blue] B
        [yellow] Y
       *[black] K
    }

## ricochet/sheet.ftl

sheet-title = パズルプリント
    .go-to-own = 何問かまとめて印刷する
sheet-count =
    { $count ->
        [0] パズルを作るか、パズルのファイルを開いてください。
       *[other] パズル{ $count }問。A4かレター用紙に印刷できます。
    }
sheet-add = パズルを追加
    .deal = 新しく{ $count }問作る
sheet-full = プリントは{ $most }問までです。先にいくつか外してください。
sheet-not-kept = ブラウザにプリントを保存する空きがありません。閉じる前にファイルに保存してください。
sheet-remove = 第{ $number }問を外す
sheet-put-back = 外した{ $count }問を戻す
sheet-solving = 答えを探しています（{ $number }/{ $count }）…
sheet-more = 見出し、レイアウト、答え
sheet-heading = 見出し
sheet-per-page = 1ページの問題数
    .help = 少ないほどボードが大きくなります。
    .fitting = 自動
sheet-with-answers = 答えも印刷する
    .help = 別のページに印刷され、画面には出ません。
sheet-save = ファイルに保存
sheet-clear = すべて外す
sheet-key = Rは赤、Gは緑、Bは青、Yは黄色、Kは黒です。
sheet-aim = できるだけ少ない手数で、ロボットを★に止めましょう。どのロボットを動かしてもかまいません。ロボットは、壁かほかのロボットにぶつかるまですべります。
sheet-rules = { sheet-aim }{ sheet-key }
    .with-barriers = { sheet-aim }ななめの反射板は、同じ文字以外のロボットの進路を曲げます。{ sheet-key }
sheet-blank =
    .name = 名前：
    .moves = 手数：
sheet-number = { $number }.
sheet-picture = 第{ $number }問のボード
sheet-task =
    { $color ->
        [any] どれか1体を★へ
       *[other] { ricochet-color-capital }（{ $letter }）を★へ
    }
    .with-turn = { sheet-task }（途中で曲がること）
sheet-answers = 答え：{ $title }
    .about = { sheet-key }手数が同じなら、ほかのルートも正解です。

## ricochet/table.ftl

ricochet-color =
    { $color ->
        [red] 赤
        [green] 緑
        [blue] 青
        [yellow] 黄色
       *[black] 黒
    }
ricochet-color-capital =
    { $color ->
        [red] 赤
        [green] 緑
        [blue] 青
        [yellow] 黄色
        [black] 黒
       *[any] どれでも
    }
ricochet-direction =
    { $direction ->
        [N] 上
        [E] 右
        [S] 下
       *[W] 左
    }
ricochet-robot = { ricochet-color }のロボット
ricochet-move = { ricochet-color }を{ ricochet-direction }へ
ricochet-moves = { $moves }手
ricochet-chips = チップ{ $chips }枚
ricochet-place = { $column }列{ $row }行
ricochet-board = ボード。ゴールは{ ricochet-place }。ロボット：{ $robots }。
    .robot = { ricochet-color }は{ ricochet-place }
    .between = 、
ricochet-goal =
    { $color ->
        [any] どれか1体をうずまきへ
       *[other]
            { ricochet-color-capital }を{ $symbol ->
                [vortex] うずまき
                [triangle] 三角のゴール
                [square] 四角のゴール
                [hexagon] 六角のゴール
               *[circle] 丸のゴール
            }へ
    }
ricochet-task =
    { $ricochet ->
        [needed] { ricochet-goal }（曲がって）
       *[free] { ricochet-goal }
    }
    .sentence = { ricochet-task }。
    .in-range = { ricochet-task }（{ ricochet-range }）
    .out-of-range = { ricochet-task }（今回は手数の指定なし）
ricochet-range =
    { $range ->
        [at-least] { $least }手以上
        [at-most] { $most }手以内
        [exactly] { $most }手
       *[between] { $least }〜{ $most }手
    }
ricochet-dealing = { ricochet-range }のチップを探しています
    .clock = 時間切れなら、手数に関係なく出題します。
ricochet-judging = { $name }のルートがパーか調べています
    .clock = 時間切れなら、このルートの勝ちです。
ricochet-thinking =
    .clock = 時間切れならスキップします。
    .robots-moved = ロボットの位置が変わりました。
ricochet-bidding =
    .clock =
        { $mode ->
            [classic] 時間になると最少手数の人から見せます。
           *[other] 時間になったら、一番短いルートの勝ちです。
        }
ricochet-showing = { $name }のルート：{ $shown }/{ $moves }手
    .own = ルートを見せよう：{ $shown }/{ $moves }手
    .clock = 時間切れなら失敗です。
ricochet-showing-offline =
    .carry-on = そのまま続けてください。
    .clock = テーブルは1回だけ、30秒まで待ちます。
ricochet-showing-away = { $name }の再接続を待っています
    .progress = { $moves }手中{ $shown }手まで見せました。
    .own = みんながあなたを待っています。
    .lost = { $name }は接続が切れ、時間内に戻りませんでした。
ricochet-review =
    .clock = 時間になると次のラウンドです。
    .last = これが最終ラウンドでした。
ricochet-chips-left = 残り{ $chips }枚。
    .to-win = 残り{ $chips }枚、{ $needed }枚で勝ち。
ricochet-solver-starting = サーバーがソルバーを準備しています。最初の1回だけ、1分ほどかかることがあります。
ricochet-search-cut-off = 探索が中断されました。もう一度試してください。
ricochet-par =
    .met =
        { $who ->
            [you] パー達成です。
           *[other] { $name }がパー達成です。
        }
    .rested = 最短ルートが時間内に見つからなかったため、今回はパーなしです。
    .missed =
        { $who ->
            [you] あなたの{ $moves }手はパーに届きません。トップの人は最短ルートが必要です。
           *[other] { $name }の{ $moves }手はパーに届きません。トップの人は最短ルートが必要です。
        }
    .leads =
        { $who ->
            [you] パー：あなたはトップなので、最短ルートが必要です。
           *[other] パー：{ $name }はトップなので、最短ルートが必要です。
        }
ricochet-par-tag = パー
    .title = 最短ルートが必要
ricochet-catch-up =
    .goes = 追い上げ：チップの少ない{ $name }が、{ $passed }より先になります。
    .went = 追い上げ：チップの少ない{ $name }が、{ $passed }より先になりました。
    .mark = 追い上げで優先
ricochet-bid-dialog = 宣言
ricochet-bid = { $moves }手を宣言
    .or-more = { $moves }手以上を宣言
    .sending = 送信中…
ricochet-queue =
    { $mode ->
        [classic] 宣言（見せる順）
       *[other] ルート（短い順）
    }
    .empty =
        { $mode ->
            [classic] まだ宣言はありません
           *[other] まだルートはありません
        }
ricochet-steer = { ricochet-direction }へ動かす
ricochet-steering-keys = キー：{ $letters }でロボットを選び、矢印で動かします。
ricochet-cannot-move = { ricochet-color }のロボットは、そこから{ ricochet-direction }へは動けません。
ricochet-move-paused = 一時停止中です。再開してから動かしてください。
ricochet-undo = 戻す
ricochet-start-again = 最初からやり直す（現在{ ricochet-moves }）
ricochet-give-up = あきらめる
ricochet-watch-board = ボードに注目しましょう。
ricochet-route =
    .paused = { $moves }手のルートは、再開したら送信します。
    .refused = { $moves }手のルートは受け付けられませんでした。
    .sending = { $moves }手のルートを送信中…
    .offline = { $moves }手のルートは、つながりしだい送信します。
    .late = { $moves }手のルートは間に合わず、無効になりました。
    .last-late = 最後のルートは間に合わず、無効になりました。
    .private = 動かした手は、あなたにしか見えません。
    .longer = 今のは{ ricochet-moves }でした。記録は{ $shortest }手のままです。
    .counts = { $moves }手のルートを記録しました。
ricochet-send-again = もう一度送る
ricochet-action =
    .bid = { $moves }手の宣言
    .route = { ricochet-moves }のルート
    .move = 今の1手
    .give-up = 「あきらめる」の選択
    .keep = チップを残す投票
    .skip = チップをスキップする投票
    .wait = 待つ投票
    .move-on = 先へ進む投票
ricochet-vote =
    { $phase ->
        [thinking] スキップ
        [bidding] 完了
       *[review] 次のチップ
    }
    .tally = { ricochet-vote } { $votes }/{ $voters }
    .take-back = { $label }：取り消す
ricochet-awaited = { $names }を待っています。
    .all-away = 離席中の{ $names }を待っています。
    .name-away = { $name }（離席中）
ricochet-caption-bid =
    { $mode ->
        [classic] { $name }が{ $moves }手を宣言
       *[other] { $name }が{ $moves }手のルートを発見
    }
    .catch-up =
        { $mode ->
            [classic] { $name }が{ $moves }手を宣言。チップが少ないので{ $passed }より先に
           *[other] { $name }が{ $moves }手のルートを発見。チップが少ないので{ $passed }より先に
        }
ricochet-caption-demonstration = { $name }が{ ricochet-moves }のルートを見せます
ricochet-caption-slide = { $number }手目：{ ricochet-color-capital }を{ ricochet-direction }へ
ricochet-caption-failed =
    { $why ->
        [gave_up] { $name }はあきらめました
        [too_slow] { $name }は時間切れです
        [away] { $name }は接続が切れ、時間内に戻りませんでした
        [left] { $name }は退席しました
        [over_par] { $name }はパーならず。もっと短いルートがあります
       *[spent] { $name }は手数を使い切りました
    }
ricochet-shortest-route = 最短ルート：{ ricochet-moves }
    .of-round = ラウンド{ $round }の最短ルート：{ ricochet-moves }
    .unknown = ラウンド{ $round }の最短ルートは不明です
ricochet-won = { $name }が{ $moves }手で成功
    .longer = { $name }が{ $moves }手で成功。最短は{ $best }手
    .shortest = { $name }が最短の{ $moves }手で成功
ricochet-not-won =
    { $ending ->
        [no_bid] だれも見つけられませんでした
        [skipped] スキップしました
       *[failed] だれも取れませんでした
    }
    .possible = { ricochet-not-won }。最短は{ $best }手
    .unreachable = このチップを取れるルートはありません
ricochet-watch-route = このルートを見る
ricochet-shortest = 最短
    .searching = 最短ルートを計算しています…
    .gave-up = 時間内に解けませんでした。{ ricochet-moves }以上かかります。
    .none = この配置からは、だれもこのチップを取れません。
ricochet-ways =
    { $more ->
        [more] { $count }通り以上
       *[all] 全{ $count }通り
    }
    .one-of = { $count }通り中{ $number }番目
    .only = 1通りだけ
ricochet-points = { $points }点
ricochet-over-best = 最短より{ ricochet-moves }多い
ricochet-mark-done = 完了
ricochet-mark-winner = 勝者
ricochet-solo-score = { ricochet-chips }、最短との差{ ricochet-moves }
    .with-misses = { $rounds }ラウンドで{ ricochet-chips }、最短との差{ ricochet-moves }
ricochet-round = ラウンド{ $round }
    .with-task = ラウンド{ $round }。{ ricochet-task }。
ricochet-rounds = ふり返り
    .none = 終わったラウンドはありません。戻る
    .replay = リプレイ
    .try-again = この問題に再挑戦
    .next = 次のラウンド
    .own = ふり返り
    .whose = 表示する人
    .winners = 勝者
ricochet-effort =
    { $kind ->
        [bid] { $moves }手の宣言
       *[route] { $moves }手のルート
    }
    .shortest = { ricochet-effort }（最短）
    .against = { ricochet-effort }（最短は{ $best }手）
    .none =
        { $kind ->
            [bid] 宣言なし
           *[route] ルートなし
        }
    .none-possible = { ricochet-effort.none }（最短は{ $best }手）
    .won = チップを獲得しました。
    .hints = ヒントを{ $hints }回使いました。
ricochet-took =
    .seconds = { $count }秒かかりました。
    .minutes = { $count }分かかりました。
    .hours = { $count }時間かかりました。
ricochet-option-mode = モード
ricochet-option-chips-to-win = 長さ
    .help = ショートは、2人なら8枚、3人なら6枚、4人なら5枚で勝ちです。
ricochet-option-range = 難易度
    .help = 各チップの最短ルートの手数です。
ricochet-option-catch-up = 追い上げ
    .help = 同じ手数なら、チップの少ない人が先になります。
ricochet-option-par = パー
    .help = 2枚以上の差でトップの人は、最短ルートでないとチップを取れません。
ricochet-pace-help =
    { $mode ->
        [classic] のんびり対戦では各自が好きなときにプレイします。宣言はなく、レース形式になります。
       *[other] のんびり対戦では各自が好きなときにプレイし、全員が終わるとラウンド終了です。
    }
ricochet-slow-rule = のんびり対戦です。好きなときに来てください。試し終えたら「完了」を押すと、ラウンドを早く終えられます。
ricochet-missed = いない間にラウンド{ $round }が終わりました。
    .next = 次へ
    .skip = 最新までスキップ
ricochet-option-hourglass = 砂時計
    .help = 最初の宣言のあと、ほかの人が考えられる時間です。
    .help-race = 最初のルートが見つかったあと、ほかの人が考えられる時間です。
    .help-solo = チップ1枚に使える時間です。
    .help-ladder = 各自が自分のチップに使える時間です。
ricochet-option-move-seconds = 1手の持ち時間
    .help = ルートを見せるときの時間です。当てずっぽうの宣言を防ぎます。
ricochet-option-black-robot = 黒いロボット
    .help = 自分のゴールを持たない、5体目のロボットです。
ricochet-option-barriers = 反射板
    .help = ななめの板が、同じ色以外のロボットの進路を曲げます。
ricochet-option-must-ricochet = 曲がってゴール
    .help = ゴールするロボットは、途中で1回以上曲がる必要があります。
ricochet-mode =
    { $mode ->
        [race] レース
        [ladder] ステップアップ
        [solo] ひとり
       *[classic] 宣言
    }
    .help =
        { $mode ->
            [race] 各自が自分のボードでルートを試します。最短の人がチップを取ります。
            [ladder] 自分のレベルのチップが配られるので、だれでもチップを取れます。
            [solo] 時間内に最短ルートを見つけましょう。
           *[classic] 基本のルールです。手数を宣言し、一番少ない人がルートを見せます。
        }
    .mixed = 実力差があるとき
ricochet-handicaps = ハンデ
    .none = なし
ricochet-length =
    .all = 全17枚
    .short = ショート
    .first-to = { $chips }枚先取
ricochet-difficulty =
    { $range ->
        [any] 指定なし
        [at-most] { $most }手以内
       *[other] { ricochet-range }
    }
ricochet-seconds = { $seconds }秒
ricochet-rule =
    .goal = ラウンドごとにゴールが1つ光ります。同じ色のロボットをそこに止めましょう。うずまきは、どのロボットでもかまいません。
    .slide = ロボットは、壁かほかのロボットにぶつかるまですべります。どれをどの順に動かしてもよいので、ストッパーに使いましょう。
    .barriers = ななめの反射板は、同じ色以外のロボットの進路を曲げます。反射板の上には止まれません。
    .must-ricochet = ゴールするロボットは、たてと横の両方に動く必要があります。
    .bid = 頭の中でルートを探し、その手数をタップします。最初の宣言で砂時計が動き出します。そのあとも、もっと少ない手数を宣言できます。
    .show = 手数が一番少ない人がルートを見せます。ロボットを選び、スワイプか矢印で動かします。成功すればチップ獲得です。
    .try = 自分のボードでルートを試します。ロボットを選び、スワイプか矢印で動かします。砂が落ちきったとき、ルートが一番短い人がチップを取ります。
    .points = ルートを見つければ1点、最短ルートなら2点です。
    .catch-up = 追い上げ：同じ手数なら、チップの少ない人が先になります。
    .par = パー：全員に2枚以上の差をつけている人は、最短ルートでないとチップを取れません。
    .winner = チップが一番多い人の勝ちです。

## ricochet/training.ftl

training-title = トレーニング
training-progress = 上達の記録
training-rated = レート付きパズル
    .about = 実力に合わせて出題され、結果でレートが変わります。
    .start = 次のパズル
    .resume = 続きから
training-rating = あなたのレート：{ $rating }
    .changed = レート{ $rating }（{ $change }）
    .provisional = { $puzzles }問時点。まだ仮の値です。
    .settled = { $puzzles }問時点。
training-plot = 各パズル後のレート
    .rating = レート
    .puzzles = 問題数
training-misses = 解けなかった{ $waiting }問は、数日後にまた出ます。
    .due =
        { $due ->
            [1] 解けなかった1問に再挑戦できます。次に出ます。
           *[other] 解けなかった{ $due }問に再挑戦できます。新しいパズルと交互に出ます。
        }
training-themes = テーマ
    .about = 自力で解けた数です。テーマを選ぶと練習できます。
    .results =
        { $tried ->
            [0] 未挑戦
           *[other] { $tried }問中{ $solved }問
        }
training-estimate = 難易度は、手数と最短ルートからモデルが推定したものです。実際のプレイヤーで測った値ではありません。
training-task = { ricochet-moves }で{ ricochet-task }
training-too-long = { $moves }手かかりました。戻すかやり直して、{ $best }手を見つけましょう。
training-again = 前に解けなかった問題です。レートは変わりません。
training-unrated = レートはそのままです
training-hint =
    { $cost ->
        [draw] 引き分けに
        [miss] 不正解に
       *[free] 減点なし
    }
training-give-up = あきらめる
    .rated = 不正解になります。答えが表示され、この問題は{ $days }日後にまた出ます。
    .again = 答えが表示され、この問題は{ $days }日後にまた出ます。
    .confirm = 答えを見る
    .cancel = まだ考える
training-result =
    .helped = ヒントありでクリア
    .unaided = 自力でクリアしました。
    .comes-back = { $days }日後にまた出ます。
training-rush = 3分ラッシュ
    .about = 何問解けるでしょうか？
    .scores = 自己ベスト{ $best }問、前回{ $last }問。
    .open = 挑戦する
    .rules = 指定された手数で、できるだけたくさん解きましょう。だんだん難しくなります。スキップすると{ $seconds }秒減ります。レートは変わりません。
    .loading = パズルを用意しています…
    .start = スタート
    .again = もう1回
    .skip = スキップ
    .skip-cost = −{ $seconds }秒
    .score = { $score }問クリア
    .over = ラッシュ終了
    .record = 自己ベスト更新！これまでは{ $best }問でした。
    .best = 自己ベストは{ $best }問です。
    .skipped = スキップした問題{ $number }に挑戦
    .leave = トレーニングに戻る

## ricochet/tv.ftl

ricochet-tv-rule =
    .slide = ロボットは、壁かほかのロボットにぶつかるまですべります。
    .goal = ロボットを同じ色のゴールへ。ほかのロボットはストッパーに使えます。
    .barriers = 反射板は、同じ色以外のロボットの進路を曲げます。
    .must-ricochet = ゴールするロボットは、途中で曲がる必要があります。
    .bid = 頭の中でルートを探し、手数を宣言します。最初の宣言で砂時計がスタート。
    .show = 手数が一番少ない人がルートを見せて、チップを取ります。
    .try = スマホでルートを試します。だれかが見つけたら砂時計がスタート。
    .shortest = 時間になったら、一番短いルートの人がチップを取ります。
    .own-chip = 1人に1枚ずつチップが配られます。必要な手数が、あなたのレベルです。
    .climb = 最短ルートならチップを取ってレベルアップ。できなければレベルダウン。
    .together = 協力プレイです。みんなで目標の枚数を集めましょう。
ricochet-tv-choice = { $setting }：{ $value }
ricochet-tv-leader =
    { $mode ->
        [classic] 最少の宣言
       *[other] 現在の最短
    }
ricochet-tv-more-bids = +{ $count }
ricochet-tv-lowest = { $moves }手！
    .text =
        { $mode ->
            [classic] { $name }の宣言が最少です。
           *[other] { $name }のルートが一番短いです。
        }
ricochet-tv-chip = チップ獲得！
    .text = { $name }が{ $moves }手で取りました。
    .ladder = { $names }がチップを取りました。
