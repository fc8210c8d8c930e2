api-unknown-call = 未知呼叫 { $name }；可用的呼叫有：{ $names }
api-bad-request = 請求無效：{ $cause }
api-negative-seconds = 搜尋時間不能為負
api-bad-seconds = 搜尋時間應在 0 到 { $most } 秒之間
api-bad-line = 變化的第 { $ply } 手：{ $cause }
api-forbidden = 開局規則不允許 { $action }
api-loser-moves-first = 只有輪到勝方行棋時才能詢問第一手
api-proof-version = 證明只有版本 1 至 3，沒有 { $version }
api-not-a-proof = 不是證明檔案：{ $cause }
api-not-a-skeleton = 不是證明骨架：{ $cause }
api-other-skeleton = 該骨架適用於 full 模式下的這一局面：{ $position }
api-invalid-part = 該變化之後證明無效（{ $verdict }）
api-no-such-game = 檔案中只有 { $count } 局
api-large-tree = 每局最多可開啟 { $most } 手
api-not-a-tree = 節點不構成一棵樹
api-other-encoding = { $warning }；可在「開啟」中另選編碼
api-no-such-puzzle = 沒有第 { $number } 題；共有 { $count } 題
api-knights-goal = 目標：{ $cause }
api-knights-start = 起點：{ $cause }
api-knights-boards =
    { $count ->
        [0] 沒有棋盤
       *[other] 起點有 { $count } 個棋盤，只能有一個
    }
api-illegal-jump = { $jump } 不是合法的跳法
api-rejected = 內部錯誤：檢查器不接受解題器的證明（{ $cause }），因此不宣布必勝。請回報此局面：{ $position }
api-other-proof = 它屬於其他局面或著法
api-no-book = 沒有開啟棋譜庫
api-bad-book = 無法使用棋譜庫：{ $cause }
http-busy = 同時進行的搜尋太多，請重試
http-slow = 請求逾時
http-large = 請求超過 { $limit }
http-crashed = 內部錯誤
http-unknown-host = 未知的主機名稱；請使用 suansha 給出的網址，或加 --allow-host
http-other-site = 不接受來自其他網站的請求
