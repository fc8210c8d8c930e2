api-unknown-call = không có lệnh gọi { $name }; các lệnh gọi là: { $names }
api-bad-request = yêu cầu không hợp lệ: { $cause }
api-negative-seconds = thời gian tìm không thể âm
api-bad-seconds = thời gian tìm phải từ 0 đến { $most } giây
api-bad-line = nước { $ply } của biến: { $cause }
api-forbidden = luật khai cuộc không cho phép { $action }
api-loser-moves-first = chỉ có thể hỏi về nước đầu tiên khi đến lượt bên thắng
api-proof-version = chứng minh có phiên bản 1 đến 3, không có { $version }
api-not-a-proof = không phải chứng minh: { $cause }
api-not-a-skeleton = không phải khung chứng minh: { $cause }
api-other-skeleton = khung này dành cho chế độ full ở thế cờ sau: { $position }
api-invalid-part = chứng minh không hợp lệ sau biến đó ({ $verdict })
api-no-such-game = tệp có { $count } ván
api-large-tree = ứng dụng mở được tối đa { $most } nước mỗi ván
api-not-a-tree = các nút không tạo thành cây
api-other-encoding = { $warning }; có thể chọn bảng mã khác trong mục Mở
api-no-such-puzzle = không có bài { $number }; chỉ có { $count } bài
api-knights-goal = đích: { $cause }
api-knights-start = ban đầu: { $cause }
api-knights-boards =
    { $count ->
        [0] không có bàn cờ
       *[other] phần ban đầu có { $count } bàn; hãy chỉ ghi một
    }
api-illegal-jump = { $jump } không phải nước nhảy hợp lệ
api-rejected = lỗi nội bộ: bộ kiểm chứng bác chứng minh của bộ giải ({ $cause }) nên không kết luận là thắng. Xin hãy báo lại thế cờ này: { $position }
api-other-proof = nó thuộc thế cờ hoặc nước đi khác
api-no-book = chưa mở sách khai cuộc nào
api-bad-book = không dùng được sách khai cuộc: { $cause }
http-busy = đang có quá nhiều lượt tìm; hãy thử lại
http-slow = yêu cầu mất quá nhiều thời gian
http-large = yêu cầu vượt quá { $limit }
http-crashed = lỗi nội bộ
http-unknown-host = tên máy không xác định; hãy dùng địa chỉ suansha đã in ra, hoặc --allow-host
http-other-site = yêu cầu từ trang khác bị từ chối
