# Written after the rules were fixed, and never tuned on. Each ¤ becomes a random digit.
english:
  - Flight LH¤¤¤ leaves Frankfurt at 0¤:¤5 and lands in Singapore about 1¤ hours later.
  - I couldn't find a booking under that name. Could you double-check the spelling?
  - Preheat the oven to 2¤0 °C, whisk ¤ eggs with ¤¤0 g of flour, and bake until golden.
  - "<b>Summary:</b> churn dropped to ¤.¤%, while weekly active users grew by ¤¤,¤¤¤."
  - Your balance is -$¤¤¤.¤¤; an overdraft fee will be charged on the 1¤th.
  - Photosynthesis turns light, water and carbon dioxide into glucose and oxygen.
  - Run <code>git rebase --onto main</code> first, then push with <code>--force-with-lease</code>.
  - The warranty (section ¤.¤b) excludes liquid damage, theft & normal wear.
  - Read <a href=x>our privacy policy</a> at https://example.org/legal/v¤ for details.
  - <i>Pride and Prejudice</i> has 6¤ chapters; Elizabeth first meets Darcy at a ball.
  - Great job! 🎉 You've finished ¤ of 1¤ lessons, so keep it up.
  - The tracking number is 1Z¤¤¤X¤¤0¤¤¤¤¤¤, and the parcel weighs ¤.¤ kg.
  - Mount Kilimanjaro rises 5,¤¤¤ m above sea level<sup>¤</sup> in north-east Tanzania.
  - "Sorry, I can't help with that. Is there anything else you'd like to ask?"
  - Señor Muñoz signed the résumé in Montréal on ¤/1¤/20¤¤.
  - "WARNING: disk /dev/sda¤ is 9¤% full – delete old logs or add 1¤0 GB."
chinese:
  - 高铁G¤¤¤次列车于上午¤点¤0分从上海虹桥站出发。
  - 很高兴为您服务！请问还有什么可以帮您的吗？
  - 本季度净利润为¤.¤¤亿元，较上季度下降了百分之八。
  - 红烧肉的做法：五花肉切块焯水，加冰糖、酱油小火慢炖四十分钟。
  - 《静夜思》是唐代诗人李白所作，表达了对故乡的思念。
  - 退款将在¤至1¤个工作日内原路返回，请<b>耐心等待</b>。
  - 打开<code>config.json</code>，把端口改成8¤¤0，再运行Nginx。
  - 光合作用是植物利用阳光把二氧化碳和水转化为有机物的过程。
  - 您的验证码为¤¤¤¤¤¤，五分钟内有效，切勿告诉他人。
  - 珠穆朗玛峰海拔约88¤¤米，位于中国与尼泊尔边境。
  - 如果症状持续超过三天，或体温高于3¤.5度，建议尽快就医。
  - 会员等级分为青铜、白银和黄金；详情见<a href=x>帮助中心</a>。
code:
  - "import csv\n\nwith open(\"sales_20¤¤.csv\") as f:\n    rows = [r for r in csv.reader(f) if r[¤]]"
  - "UPDATE orders SET status = 'paid'\nWHERE total > ¤¤¤.50 AND id IN (¤, 1¤, ¤¤¤);"
  - "fn main() {\n    let mut sum: u64 = ¤;\n    for n in 1..=¤¤ { sum += n * n; }\n    println!(\"{sum}\");\n}"
  - "services:\n  db:\n    image: postgres:1¤\n    ports: [\"54¤¤:5432\"]"
  - "docker run --rm -it -e LOG_LEVEL=debug -v \"$PWD/data:/srv/data\" -p 30¤¤:3000 example/app:¤.¤ npm run migrate"
  - "const wait = (ms) => new Promise((ok) => setTimeout(ok, ms));\nawait wait(¤00); // retry later"
cells: [Name, Region, Status, Amount, Open, 名称, 单价, 已完成, FY2¤, "¤", "¤¤¤", "¤.¤¤", "+¤¤", "€¤,¤¤0", "¤.¤%", "1¤:¤0", "No", "¤ kg"]
maths:
  - Solving ¤y + 1¤ = ¤¤ gives y ≈ ¤.¤¤, so 0 &lt; y ≤ 10.
  - The hypotenuse is √(a² + b²) = ¤¤, and the angle is ¤¤°.
  - Compound interest is P(1 + r)<sup>n</sup>, or ¤,¤¤¤ after ¤ years.
  - For CO<sub>2</sub> the molar mass is 12 + 2 × 16 = 44 g/mol.
  - The probability is <math><mfrac><mn>1</mn><mn>¤¤</mn></mfrac></math>, and ¤¤ ÷ ¤ is not whole.
  - We have <math><msub><mi>a</mi><mi>n</mi></msub><mo>=</mo><mn>¤</mn><mi>n</mi><mo>−</mo><mn>1</mn></math> for each n.
