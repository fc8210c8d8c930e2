api-unknown-call = 不明な呼び出し { $name }。使えるのは { $names } です
api-bad-request = 不正なリクエスト：{ $cause }
api-negative-seconds = 探索時間を負にはできません
api-bad-seconds = 探索時間は 0～{ $most }秒です
api-bad-line = 手順の{ $ply }手目：{ $cause }
api-forbidden = 開局規定により { $action } はできません
api-loser-moves-first = 初手を調べられるのは、勝つ側の手番のときだけです
api-proof-version = 証明のバージョンは 1 から 3 で、{ $version } はありません
api-not-a-proof = 証明ではありません：{ $cause }
api-not-a-skeleton = 証明の骨格ではありません：{ $cause }
api-other-skeleton = この骨格は、次の局面の full モード用です：{ $position }
api-invalid-part = その手順の後では証明が正しくありません（{ $verdict }）
api-no-such-game = ファイルにあるのは{ $count }局です
api-large-tree = このアプリで開けるのは1局{ $most }手までです
api-not-a-tree = ノードが木構造になっていません
api-other-encoding = { $warning }。「開く」で別の文字コードを選べます
api-no-such-puzzle = 第{ $number }問はありません。全{ $count }問です
api-knights-goal = 目標：{ $cause }
api-knights-start = 初期配置：{ $cause }
api-knights-boards =
    { $count ->
        [0] 盤がありません
       *[other] 初期配置に盤が{ $count }個あります。1つにしてください
    }
api-illegal-jump = { $jump } とは跳べません
api-rejected = 内部エラー：検証器がソルバーの証明を受理しなかったため（{ $cause }）、勝ちとは判定しません。この局面を報告してください：{ $position }
api-other-proof = 別の局面または手の証明です
api-no-book = 定石ファイルが開かれていません
api-bad-book = 定石ファイルを使えません：{ $cause }
http-busy = 実行中の探索が多すぎます。もう一度試してください
http-slow = リクエストに時間がかかりすぎました
http-large = リクエストが { $limit } を超えています
http-crashed = 内部エラー
http-unknown-host = 不明なホスト名です。suansha が表示したアドレスか --allow-host を使ってください
http-other-site = ほかのサイトからのリクエストは受け付けません
