api-unknown-call = 알 수 없는 호출 { $name }. 가능한 호출: { $names }
api-bad-request = 잘못된 요청: { $cause }
api-negative-seconds = 탐색 시간은 음수일 수 없습니다
api-bad-seconds = 탐색 시간은 0~{ $most }초여야 합니다
api-bad-line = 수순의 { $ply }수째: { $cause }
api-forbidden = 오프닝 룰에서 허용하지 않습니다: { $action }
api-loser-moves-first = 첫 수는 이기는 쪽이 둘 차례일 때만 물을 수 있습니다
api-proof-version = 증명의 버전은 1부터 3까지인데 { $version }입니다
api-not-a-proof = 증명이 아닙니다: { $cause }
api-not-a-skeleton = 증명의 뼈대가 아닙니다: { $cause }
api-other-skeleton = 이 뼈대는 다음 국면의 full 모드용입니다: { $position }
api-invalid-part = 그 수순 이후의 증명이 올바르지 않습니다({ $verdict })
api-no-such-game = 파일에는 { $count }국이 있습니다
api-large-tree = 앱은 한 대국에 최대 { $most }수까지 엽니다
api-not-a-tree = 노드가 트리를 이루지 않습니다
api-other-encoding = { $warning }. ‘열기’에서 다른 인코딩을 고를 수 있습니다
api-no-such-puzzle = { $number }번 문제는 없습니다. 모두 { $count }문제입니다
api-knights-goal = 목표: { $cause }
api-knights-start = 처음 배치: { $cause }
api-knights-boards =
    { $count ->
        [0] 판이 없습니다
       *[other] 처음 배치에 판이 { $count }개 있습니다. 하나만 쓰세요
    }
api-illegal-jump = { $jump }: 불가능한 이동입니다
api-rejected = 내부 오류: 검증기가 솔버의 증명을 거부하여({ $cause }) 승리로 판정하지 않습니다. 이 국면을 알려 주세요: { $position }
api-other-proof = 다른 국면이나 수의 증명입니다
api-no-book = 열린 정석 파일이 없습니다
api-bad-book = 정석 파일을 쓸 수 없습니다: { $cause }
http-busy = 실행 중인 탐색이 너무 많습니다. 다시 시도하세요
http-slow = 요청이 너무 오래 걸렸습니다
http-large = 요청이 { $limit } 한도를 넘습니다
http-crashed = 내부 오류
http-unknown-host = 알 수 없는 호스트 이름입니다. suansha가 출력한 주소나 --allow-host를 쓰세요
http-other-site = 다른 사이트에서 온 요청은 거부됩니다
