# What the rules were tuned on. Each ¤ becomes a random digit.
english:
  - The total on this invoice is ¤,¤¤¤ euros, of which ¤¤¤.¤¤ is tax.
  - Your order ships on March 1¤, and it should arrive within ¤ to 1¤ business days.
  - I'll need the policy number (it looks like AB-¤¤¤¤-O¤) before I can file the claim.
  - Illinois, Mississippi and Tennessee all collect the fee; Oregon doesn't.
  - Set <code>max_retries</code> to ¤ and restart the service with <code>systemctl restart api</code>.
  - The temperature fell to -1¤.¤ °C overnight, which is ¤.¤% below the seasonal average.
  - <b>Important:</b> never share your password or one-time code with anybody.
  - See <a href=x>the billing guide</a> or write to support@example.com for a full refund.
  - "A well-filled buffer will still stall if the pool is too small: try 1¤¤ connections."
  - <i>Moby-Dick</i> was first published in 18¤¤, and it sold poorly at the time.
  - Yes, you can cancel at any time. No fee applies in the first ¤¤ days.
  - Version ¤.1¤.¤ fixes the login bug, but it needs Python 3.1¤ or later.
  - "The meeting starts at 1¤:¤0 UTC in room ¤0¤; bring your ID card 😀 and a laptop."
  - Revenue rose from $¤.¤¤ million to $1¤.¤ million<sup>[¤]</sup> between Q1 and Q4.
  - "“Quality” is hard to define — yet everybody knows it when they see it…"
  - Café visitors in Zürich and São Paulo paid roughly £¤.¤0 for a crème brûlée.
chinese:
  - 这张发票的总金额是¤,¤¤¤元，其中税额为¤¤¤.¤¤元。
  - 您的订单将于¤月1¤日发货，预计三到五个工作日内送达。
  - 请先登录账户，然后在“设置”页面中选择<b>修改密码</b>。
  - 北京今天最低气温为-¤℃，最高气温1¤℃，西北风四级。
  - 根据合同第十二条，任何一方提前终止均须赔偿对方的损失。
  - 我们已经收到您的申请，审核结果会通过短信和邮件通知您。
  - 使用<code>pip install</code>安装依赖后，重新启动Docker容器即可。
  - 长江全长约¤,¤00公里，是亚洲第一长河，流经十一个省级行政区。
  - 抱歉，图片比较模糊，我无法辨认右下角的签名和日期。
  - 该药品每日服用两次，每次一片；孕妇及未成年人请遵医嘱。
  - 截至20¤¤年末，公司员工人数达到一千二百人，同比增长¤.¤%。
  - 如需人工服务，请拨打400-¤¤¤-¤¤¤¤（周一至周五）。
code:
  - "def total(items, rate=0.¤¤):\n    net = sum(i.price * i.count for i in items)\n    return round(net * (1 + rate), 2)"
  - "SELECT id, name FROM users\nWHERE age >= ¤¤ AND city <> 'Oslo'\nORDER BY created_at DESC LIMIT 1¤0;"
  - "const url = `${base}/api/v¤/items?page=${n}`;\nif (!res.ok || res.status === 40¤) {\n  throw new Error(\"failed\");\n}"
  - "{\n  \"id\": 10¤¤¤,\n  \"tags\": [\"a\", \"b\"],\n  \"ok\": true\n}"
  - "curl -sS -X POST http://localhost:80¤0/v1/chat --header 'Content-Type: application/json' --data @body.json | jq .choices[0]"
  - "for (int i = 0; i < 1¤¤; i++) {\n    buf[i] = (mask & 0x¤F) << 1;\n}"
cells: [Item, Price, Total, North, Qty, 数量, 合计, 华东, Q¤, "¤", "¤¤", "¤,¤¤¤", "-¤.¤", "$¤¤.¤¤", "¤¤%", "20¤¤-0¤-1¤", N/A, "Yes"]
maths:
  - The roots of x² − ¤x + 1¤ = 0 are real when b² ≥ 4ac.
  - So the area is π × ¤² ≈ ¤¤.¤¤ cm², and 3/4 + 1/¤ &lt; 2.
  - With E = mc<sup>2</sup> and m = ¤.¤ kg, we get ¤.¤ × 10<sup>16</sup> J.
  - Water is H<sub>2</sub>O, and f(x) = ¤x + 1¤ gives f(2) = ¤¤.
  - The mean is <math><mfrac><mn>¤¤</mn><mn>¤</mn></mfrac></math> and the spread is ±¤.¤.
  - Then <math><msup><mi>x</mi><mn>2</mn></msup><mo>+</mo><mn>¤</mn><mo>=</mo><mn>¤¤</mn></math> holds.
