# Free questions, judged against a golden text. Each text is [English, Chinese].
# {fact} is the answer, and {other} is a decoy of the same sort. Both are drawn from `facts`:
# a list in `pools`, or the numbers from and to.

pools:
  days: [[Monday, 周一], [Tuesday, 周二], [Wednesday, 周三], [Thursday, 周四], [Friday, 周五]]
  evenings: [["17:30", "17:30"], ["18:45", "18:45"], ["19:15", "19:15"], ["20:30", "20:30"], ["21:45", "21:45"]]
  spots: [[flowerpot, 花盆], [doormat, 门垫], [toolbox, 工具箱], [bench, 长椅], [bucket, 水桶]]
  food: [[eggs, 鸡蛋], [milk, 牛奶], [rice, 大米], [apples, 苹果], [bread, 面包], [tomatoes, 番茄]]
  rooms: [[pharmacy, 药房], [canteen, 食堂], [library, 图书馆], [gym, 健身房], [car park, 停车场]]
  trades: [[plumber, 水管工], [dentist, 牙医], [landlord, 房东], [electrician, 电工], [lawyer, 律师]]

signs:
  - lines:
      - [CITY MUSEUM, 市博物馆]
      - [Open daily from 9:00, 每日 9:00 开馆]
      - ["Closed every {fact}", "每{fact}闭馆"]
      - ["Free entry on {other}", "{other}免费参观"]
    facts: days
    question: ["On which day is the museum closed?", 博物馆哪天不开放？]
    golden: ["It is closed on {}.", "{}闭馆。"]
    reworded: ["The museum does not open on {}.", "博物馆每{}不开放。"]
  - lines:
      - [CAR PARK, 地下停车场]
      - ["Spaces free: {fact}", "剩余车位：{fact}"]
      - ["Speed limit 5 km/h", 限速 5 公里]
    facts: {from: 23, to: 380}
    question: ["How many parking spaces are free?", 还有多少个空车位？]
    golden: ["{} spaces are free.", "还有{}个空车位。"]
    reworded: ["The sign shows {} available spaces.", "牌子上显示剩余车位为{}个。"]
  - lines:
      - [HARBOUR FERRY, 轮渡码头]
      - ["First boat 06:20", "首班船 06:20"]
      - ["Last boat {fact}", "末班船 {fact}"]
    facts: evenings
    question: ["When does the last ferry leave?", 最后一班船几点开？]
    golden: ["The last ferry leaves at {}.", "最后一班船{}开。"]
    reworded: ["The final boat of the day goes at {}.", "末班船的时间是{}。"]
  - lines:
      - [GOODS LIFT, 货运电梯]
      - ["Maximum load {fact} kg", "限载 {fact} 公斤"]
      - [Do not use in a fire, 火灾时禁止使用]
    facts: {from: 450, to: 990}
    question: ["How much weight can this lift carry?", 这部电梯最多能载多重？]
    golden: ["It can carry {} kg.", "最多能载{}公斤。"]
    reworded: ["Its load limit is {} kilograms.", "载重上限是{}千克。"]
  - lines:
      - [DIRECTIONS, 楼层指引]
      - ["←  {fact}", "←  {fact}"]
      - ["{other}  →", "{other}  →"]
    facts: rooms
    question: ["According to the sign, what is to the left?", 按指示牌，往左走是什么地方？]
    golden: ["The {} is to the left.", "往左走是{}。"]
    reworded: ["Going left takes you to the {}.", "左边通向{}。"]
  - lines:
      - [NOTICE, 通知]
      - [The help desk has moved, 服务台已搬迁]
      - ["from room {other} to room {fact}", "由 {other} 室迁至 {fact} 室"]
    facts: {from: 101, to: 640}
    question: ["Which room is the help desk in now?", 服务台现在在哪个房间？]
    golden: ["It is in room {}.", "在{}室。"]
    reworded: ["You will now find the help desk in room {}.", "服务台目前位于{}室。"]

notes:
  - lines:
      - ["Team meeting is not on", 组会时间有变，]
      - ["{other} after all -", "不在{other}开了，"]
      - ["moved to {fact}!", "改到{fact}！"]
    facts: days
    question: ["On which day will the meeting be held?", 会议最终在哪天开？]
    golden: ["The meeting is on {}.", "会议在{}开。"]
    reworded: ["It has been moved to {}.", "组会改到了{}。"]
  - lines:
      - [Gone to the market., 我去菜市场了，]
      - ["Key is under the {fact}.", "钥匙在{fact}下面。"]
      - [Back before dinner, 晚饭前回来]
    facts: spots
    question: ["Where is the key?", 钥匙放在哪里？]
    golden: ["The key is under the {}.", "钥匙在{}下面。"]
    reworded: ["The note says to look beneath the {}.", "便条上说，钥匙放在{}底下。"]
  - lines:
      - ["We have enough {other}.", "{other}家里还有，"]
      - ["Please buy {fact}", "下班记得买{fact}，"]
      - [on your way home. Thanks!, 谢谢！]
    facts: food
    question: ["What does the note ask me to buy?", 便条让我买什么？]
    golden: ["It asks you to buy {}.", "让你买{}。"]
    reworded: ["You should pick up some {}.", "你需要买些{}。"]
  - lines:
      - ["The {fact} rang at noon.", "中午{fact}来过电话，"]
      - ["Please call back today,", 请今天回电，]
      - [it sounded urgent, 好像挺急的]
    facts: trades
    question: ["Who called?", 是谁打来的电话？]
    golden: ["The {} called.", "是{}打来的。"]
    reworded: ["The call came from the {}.", "来电的人是{}。"]
  - lines:
      - [Flyers for the open day, 开放日的传单：]
      - ["print {fact} copies,", "一共印{fact}份，"]
      - ["colour, both sides", 彩色，双面]
    facts: {from: 120, to: 880}
    question: ["How many flyers should be printed?", 传单要印多少份？]
    golden: ["{} flyers should be printed.", "要印{}份。"]
    reworded: ["The note asks for {} copies.", "传单总共需要印{}份。"]
  - lines:
      - [Table booked for tonight, 今晚的餐厅订好了，]
      - ["at {fact} - by the window.", "{fact}，靠窗的位子，"]
      - ["Don't be late!", 别迟到！]
    facts: evenings
    question: ["For what time is the table booked?", 餐厅订的是几点？]
    golden: ["It is booked for {}.", "订的是{}。"]
    reworded: ["The reservation is at {} this evening.", "预订的时间是今晚{}。"]

# Each row is a subject, its fact, and a likely mistake.
facts:
  - question: ["What is the capital of {}?", "{}的首都是哪里？"]
    golden: ["The capital is {}.", "首都是{}。"]
    reworded: ["{} is that country's capital city.", "这个国家的首都为{}。"]
    rows:
      - [[Australia, 澳大利亚], [Canberra, 堪培拉], [Sydney, 悉尼]]
      - [[Canada, 加拿大], [Ottawa, 渥太华], [Toronto, 多伦多]]
      - [[Turkey, 土耳其], [Ankara, 安卡拉], [Istanbul, 伊斯坦布尔]]
      - [[New Zealand, 新西兰], [Wellington, 惠灵顿], [Auckland, 奥克兰]]
      - [[Vietnam, 越南], [Hanoi, 河内], [Da Nang, 岘港]]
  - question: ["What is the chemical symbol of {}?", "{}的化学符号是什么？"]
    golden: ["Its symbol is {}.", "化学符号是{}。"]
    reworded: ["That element is written {}.", "这种元素写作{}。"]
    rows:
      - [[gold, 金], [Au, Au], [Ag, Ag]]
      - [[iron, 铁], [Fe, Fe], [Ir, Ir]]
      - [[sodium, 钠], [Na, Na], [Sn, Sn]]
      - [[copper, 铜], [Cu, Cu], [Co, Co]]
  - question: ["On which continent is {}?", "{}在哪个大洲？"]
    golden: ["It is in {}.", "在{}。"]
    reworded: ["That country lies in {}.", "这个国家位于{}。"]
    rows:
      - [[Suriname, 苏里南], [South America, 南美洲], [Africa, 非洲]]
      - [[Malawi, 马拉维], [Africa, 非洲], [Asia, 亚洲]]
      - [[Bhutan, 不丹], [Asia, 亚洲], [Africa, 非洲]]
      - [[Moldova, 摩尔多瓦], [Europe, 欧洲], [Asia, 亚洲]]
