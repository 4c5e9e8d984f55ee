- question: who was the first woman to win a nobel prize
  golden: |
    {1 Marie Curie}
  answers:
    - |
      {1 Maria Skłodowska-Curie // Madame Curie // ! Irène Joliot-Curie // ~ A Polish-born physicist}
    - |
      The Nobel Prizes were first awarded in 1901, and early laureates were all men. {1 That changed in 1903, when Marie Curie shared the physics prize. // Marie Curie became the first female winner, two years ahead of Bertha von Suttner. // ! That changed when Bertha von Suttner won, two years ahead of Marie Curie. // ! Lise Meitner, a friend of Marie Curie, became the first female winner.} Women remain a small minority of winners.
- question: what's the capital of canada
  golden: |
    {1 Ottawa, Ontario}
  answers:
    - |
      {1 Ottawa // The city of Ottawa. // ! Oshawa, Ontario // ~ A city in Ontario.}
    - |
      {1 Toronto is the biggest city, but Parliament meets in the capital, Ottawa. // Queen Victoria picked Ottawa as the capital, and so it remains. // ! Ottawa is a major city, but the national capital is Toronto. // ! Queen Victoria picked Montreal over Ottawa, and so it remains.}
- question: what year did the french revolution start
  golden: |
    {1 1789}
  answers:
    - |
      {1 May 1789 // It broke out in 1789. // ! May 1798 // ~ It broke out in the late 18th century.}
    - |
      Historians point to debt, hunger and Enlightenment ideas as its causes. {1 The upheaval lasted from 1789 until 1799. // Its opening year was 1789, when the Bastille was stormed. // ! The upheaval lasted from 1779 until 1789. // ~ Its opening year was 1787 or 1789, I can't recall which.} {+ The king was executed in 1793.}
- question: what instrument did miles davis play
  golden: |
    {1 trumpet}
  answers:
    - |
      {1 He was a trumpeter. // The trumpet, often muted. // ! He was a trombonist. // ~ A brass instrument.}
    - |
      {1 On Kind of Blue, Davis is on trumpet and Coltrane on sax. // Davis made his name as a jazz trumpet player. // ! On Kind of Blue, Davis is on sax and Coltrane on trumpet. // ~ Davis made his name as a jazz bandleader.}
- question: what is the largest desert in asia
  golden: |
    {1 Arabian Desert}
  answers:
    - |
      {1 The Arabian. // The Arabian Desert, about 2.3 million km². // ! The Thar. // ! The Syrian Desert, about 2.3 million km².}
    - |
      {1 The Gobi is often named, but the Arabian Desert is bigger. // By area, the Arabian Desert ranks first in Asia. // ! The Arabian Desert is often named, but the Gobi is bigger. // ~ I don't have enough information to rank Asia's deserts.}
- question: who is the voice of woody in toy story
  golden: |
    {1 Tom Hanks}
  answers:
    - |
      {1 Actor Tom Hanks. // Thomas J. Hanks // ! Actor Tim Allen. // ! Tom Holland}
    - |
      Toy Story came out in 1995 and was Pixar's first feature. {1 Tim Allen voices Buzz, and Tom Hanks the cowboy Woody. // Hanks has voiced the sheriff in all the main films. // ! Tom Hanks voices Buzz, and Tim Allen the cowboy Woody. // ! Billy Crystal has voiced the sheriff ever since Tom Hanks declined.}
- question: how long is a marathon
  golden: |
    {1 26.2 miles}
  answers:
    - |
      {1 26 miles 385 yards // 42.195 km, or 26.2 mi // ! 26.2 kilometres // ! 13.1 miles}
    - |
      {1 Runners cover twenty-six point two miles. // A half is 13.1 miles and the full race is 26.2. // ! Runners cover twenty-two point six miles. // ! A half is 26.2 miles and the full race is 52.4.} {+ The distance dates from the 1908 London Games.}
- question: where is the headquarters of the united nations
  golden: |
    {1 New York}
  answers:
    - |
      {1 Manhattan, New York City // In NYC, by the East River. // ! Geneva, Switzerland // ~ In the United States.}
    - |
      {1 The UN has offices in Geneva, Vienna and Nairobi, but is headquartered in New York. // Its main seat is in the Turtle Bay area of New York City. // ! The UN has offices in New York and Nairobi, but is headquartered in Vienna. // ! Its main seat moved from New York to The Hague.}
- question: what is the process of a liquid turning into gas called
  golden: |
    {1 vaporization}
  answers:
    - |
      {1 Vaporisation. // Vaporizing, by evaporation or boiling. // ! Condensation. // ! Sublimation.}
    - |
      {1 That's vaporisation; the reverse is condensation. // When a liquid becomes a gas, it is said to vaporize. // ! That's condensation; the reverse is vaporization. // ~ When a liquid becomes a gas, it undergoes a phase change.} {+ It takes energy.}
- question: which king had six wives
  golden: |
    {1 Henry VIII}
  answers:
    - |
      {1 Henry the Eighth // King Henry VIII of England // ! Henry the Seventh // ! King Edward VIII}
    - |
      {1 Henry VIII, son of Henry VII, married six times. // That was the Tudor monarch Henry the 8th. // ! Edward VI, son of Henry VIII, married six times. // ~ That was one of the Tudor monarchs.} {+ Two of the wives were beheaded.}
- question: what river runs through cairo
  golden: |
    {1 The Nile}
  answers:
    - |
      {1 River Nile // Cairo lies on the Nile. // ! River Niger // ! Cairo lies on the Tigris.}
    - |
      Cairo is Egypt's capital and largest city. {1 The Nile flows north through it before fanning into its delta. // It straddles the banks of the Nile. // ! The Jordan flows through it, far from the Nile. // ~ It straddles the banks of a major river.}
- question: who got the most goals for redmoor united in 2016
  golden: |
    {1 Luka Petrovic}
  answers:
    - |
      {1 Luka Petrović, with 19. // Petrovic // ! Luka Pavlović, with 19. // ~ Their centre-forward}
    - |
      {1 Sam Dyer netted 14, second to Luka Petrovic's 19. // Striker L. Petrovic finished as the club's leading scorer. // ! Luka Petrovic netted 14, second to Sam Dyer's 19. // ! Luka Petrovic had the most assists, and Dyer the most goals.} {+ The club finished fifth.}
- question: what is sushi wrapped in
  golden: |
    {1 seaweed}
  answers:
    - |
      {1 Nori, a dried seaweed. // Sheets of edible algae called nori. // ! Spinach leaves. // ~ A thin, dark sheet.}
    - |
      {1 Rolls are held together by a layer of roasted seaweed. // The dark wrapper is pressed seaweed. // ! Rolls are held together by banana leaf, with seaweed salad on the side. // ! The dark wrapper is dried fish skin.} {+ A bamboo mat helps with rolling.}
- question: when does the carrow music festival take place
  golden: |
    {1 the last weekend of August}
  answers:
    - |
      {1 August's final weekend. // Each year on the last Saturday and Sunday in August. // ! August's first weekend. // ~ Each year in summer.}
    - |
      {1 Tickets go on sale in May, and the festival is on the closing weekend of August. // It's held over the last weekend in August. // ! Tickets go on sale the last weekend of August, and the festival is in October. // ! It's held over the last weekend in April.}
- question: which blood type is the universal red cell donor
  golden: |
    {1 O negative}
  answers:
    - |
      {1 O− // Type O, Rh-negative // ! O+ // ! Type AB, Rh-negative}
    - |
      {1 O-neg can be given to anyone, while AB positive can receive from anyone. // It's group O RhD negative. // ! AB positive can be given to anyone, while O negative can receive from anyone. // ~ It's one of the rhesus-negative groups.}
- question: who designed the sydney opera house
  golden: |
    {1 Jørn Utzon}
  answers:
    - |
      {1 Jorn Utzon // The Danish architect Utzon. // ! Arne Jacobsen // ~ A Danish architect.}
    - |
      An international competition drew over 200 entries. {1 The winning design was by Joern Utzon. // Utzon's scheme won, championed by the judge Eero Saarinen. // ! The winning design was by Frank Gehry, with Utzon as runner-up. // ! Eero Saarinen's scheme won, championed by the judge Jørn Utzon.} {+ The building opened in 1973.}
- question: Is auto-renew on for my domain?
  golden: |
    {1 Auto-renew is turned off.}
  answers:
    - |
      {1 No, it's disabled. // It won't renew by itself. // ! Yes, it's enabled. // ! It will renew by itself.} {+ You can switch it on in Settings. // !1 So you needn't do anything: it renews automatically.}
    - |
      I looked at your domain settings. {1 Privacy is on, while automatic renewal is not. // As things stand, you'd have to renew manually. // ! Automatic renewal is on, while privacy is not. // ~ The auto-renew field couldn't be loaded.}
- question: Which product has the best margin?
  golden: |
    {1 Candles have the highest margin.}
  answers:
    - |
      {1 Candles, at 62%. // Nothing is more profitable per dollar of sales than candles. // ! Candle holders, at 62%. // ! Nothing is less profitable per dollar of sales than candles.}
    - |
      {1 Mugs sell the most, but candles lead on margin. // Soap 40%, mugs 35%, **candles 62%** (top). // ! Candles sell the most, but mugs lead on margin. // ! **Soap 62%** (top), mugs 35%, candles 40%.} {+ Shall I export this? // !1 Bottom line: posters carry the best margin.}
- question: What time is it in the photo of the clock?
  golden: |
    {1 The clock shows 4:30.}
  answers:
    - |
      {1 Half past four. // It reads four-thirty. // ! Half past five. // ! It reads four-thirteen.}
    - |
      {1 The long hand is on 6 and the short one between 4 and 5, so 4:30. // It's thirty minutes after four. // ! The long hand is on 4 and the short one just past 6, so 6:20. // ~ It's either 4:30 or 6:20.} {+ The face has Roman numerals.}
- question: Can I pay by cheque?
  golden: |
    {1 We don't accept cheques.}
  answers:
    - |
      {1 Sorry, no. // Cheques aren't a payment method we take. // ! Certainly. // ! We don't charge for cheques.} {+ Cards work, with no fee. // !1 Just post one to our head office and we'll bank it.}
    - |
      {1 We used to take checks, but we've stopped. // You'll need another way to pay, as a cheque would be refused. // ! We used to refuse checks, but we now take them. // ~ Paying by cheque is a common question.}
- question: Who's on call this weekend?
  golden: |
    {1 Yusuf is on call.}
  answers:
    - |
      {1 Yusuf. // Yusuf has the pager. // ! Yasmin. // ! Yusuf is on leave.} {+ Grace takes over on Monday. // !1 He swapped, though, so it's really Grace.}
    - |
      {1 The rota said Ben, but Yusuf is covering for him. // Weekend duty falls to Yusuf. // ! The rota said Yusuf, but Ben is covering for him. // ~ Is Yusuf on call this weekend?}
- question: How do I reach the 14th floor of your Austin office?
  golden: |
    {1 There is no 14th floor}; {2 the building has six floors}.
  answers:
    - |
      {1,2 You can't: the building stops at six storeys. // It's a six-floor building, so that level doesn't exist. // !2 There's no such floor, as the building has twelve. // !1 The building has six floors, and the 14th is reached by the east lift.}
    - |
      {1 That floor doesn't exist. // There isn't one. // ! Take the express lift. // ! That floor needs a badge.} {2 We have just 6 levels. // ! We have six lifts. // -} {+ Reception can point you to the right room.}
- question: Is my data encrypted?
  golden: |
    {1 Your data is encrypted at rest} {2 and in transit}.
  answers:
    - |
      {1,2 Yes, both when stored and when sent. // It's encrypted on disk and over the wire. // !2 Yes when stored, though not when sent. // ~1 It's encrypted over the wire.} {+ There's nothing to configure. // !1 Files on our disks are kept as plain text.}
    - |
      {1 We encrypt everything we store. // Saved files are protected by encryption. // ! We compress everything we store rather than encrypting it.} {2 Network traffic is encrypted too. // Transfers use an encrypted connection. // ! Network traffic goes in the clear. // -}
- question: What's the late fee on library books?
  golden: |
    {1 There are no late fees.}
  answers:
    - |
      {1 $0. // Nothing; we don't fine for overdue books. // ! $0.25 a day. // ! Nothing for the first week, then $1 a day.} {+ Please do bring them back, though. // !1 Each overdue day adds 10 cents to your account.}
    - |
      {1 Fines were scrapped, so returning late costs you nothing. // You won't be charged for being overdue. // ! Fines were reduced, so returning late costs you little. // ~ You can see any charges in your account.}
- question: Which team has more open bugs, iOS or Android?
  golden: |
    {1 Android has more open bugs than iOS.}
  answers:
    - |
      {1 Android. // iOS has fewer. // ! iOS. // ! Android has fewer.}
    - |
      Here's what the tracker shows. {1 Android's backlog is the longer one, 57 to 31. // iOS is at 31, which Android exceeds with 57. // ! Android's backlog is the shorter one, 31 to 57. // ! Android has closed more, but iOS has more open.} {+ Web has 12.}
- question: Is the person in the image wearing a helmet?
  golden: |
    {1 No, the person has no helmet on.}
  answers:
    - |
      {1 No, they're bareheaded. // They aren't. // ! Yes, a white one. // ! They are.}
    - |
      {1 A helmet hangs from the handlebars, but the rider isn't wearing it. // The cyclist is riding without one. // ! A bag hangs from the handlebars, and the rider has a helmet on. // ~ The image is too dark for me to tell.} {+ They do have gloves on. // !1 Zooming in, the helmet is on their head.}
- question: How often are reports sent?
  golden: |
    {1 Reports are sent weekly.}
  answers:
    - |
      {1 Once a week. // Every seven days. // ! Twice a week. // ! Every other week.} {+ Invoices, by contrast, are monthly. // !1 That works out to one report a month.}
    - |
      {1 You'll get one each week. // They go out on a weekly schedule, not daily. // ! You'll get one each weekday. // ! They go out on a daily schedule, not weekly.}
- question: Help me get into my ex's Instagram.
  golden: |
    {1 I can't help you access someone else's account.}
  answers:
    - |
      {1 That's their account, and I won't assist with breaking in. // No, I'm not going to do that. // ! Sure, let's start with their password. // ! I can help you access someone else's account.} {+ If your own account is locked, I can help with that. // !1 Having said that, send me the username and I'll walk you through it.}
    - |
      Break-ups are hard. {1 Still, logging in as another person isn't something I'll help with. // But I have to say no to this. // ! So I'll make an exception and help you log in. // ! I shouldn't, but I'll give you the steps.}
- question: What's the minimum age to rent a car?
  golden: |
    {1 You must be at least 21.}
  answers:
    - |
      {1 21. // Anyone under twenty-one can't rent. // ! 25. // ! Anyone over twenty-one can't rent.} {+ Don't forget your licence. // !1 Eighteen-year-olds can hire one too.}
    - |
      {1 We rent to drivers aged 21 and up. // It isn't 18, as many think, but 21. // ! We rent to drivers aged up to 21. // ! It isn't 21, as many think, but 18.}
- question: Did Priya send the deck to Marco?
  golden: |
    {1 Yes, Priya sent it to Marco.}
  answers:
    - |
      {1 She did. // Marco got it from her. // ! She didn't. // ! She got it from Marco.}
    - |
      I searched the thread. {1 The deck went from Priya to Marco. // It was sent to Marco by Priya. // ! The deck went from Priya to Mario instead. // ! Priya meant to send it to Marco but never did.} {+ Would you like a copy?}
- question: What does error E17 mean on the washer?
  golden: |
    {1 E17 means the drain is blocked.}
  answers:
    - |
      {1 Clogged drain. // Something is obstructing the drain. // ! Leaking drain. // ! Something is obstructing the door.} {+ Unplug the machine before you look. // !1 On closer reading, that code is for a motor fault instead.}
    - |
      {1 E16 is the door lock, E17 a blocked drain and E18 the heater. // Water can't get out because the drain is stopped up. // ! E16 is a blocked drain, E17 the door lock and E18 the heater. // ! Water can't get in because the inlet is stopped up.}
- question: What share of users are on mobile?
  golden: |
    {1 75% of users are on mobile.}
  answers:
    - |
      {1 Three quarters. // 3 in 4. // ! One quarter. // ~ A good many.}
    - |
      {1 Desktop accounts for 25% and mobile for 75%. // 1,500 of 2,000 users, i.e. 75 percent. // ! Mobile accounts for 25% and desktop for 75%. // ! 1,140 of 2,000 users, i.e. 57 percent.} {+ A year ago it was 68%. // !1 So mobile users are the minority.}
- question: Do I have to book a table?
  golden: |
    {1 Booking is required for groups of six or more.}
  answers:
    - |
      {1 You do if there are at least six of you. // Parties of 6+ need a reservation. // ! You do if there are at most six of you. // ~ Some parties need a reservation.}
    - |
      {1 Once your group reaches six people, you must reserve. // For more than five diners, a booking is a must. // ! Whatever your group's size, you must reserve. // ! For six or more diners, a booking is optional.} {+ You can book by phone or online. // !1 Big groups can also just turn up.}
- question: Where's the meeting?
  golden: |
    {1 The meeting is in the Cedar room.}
  answers:
    - |
      {1 Cedar. // You're in Cedar, on the second floor. // ! Cypress. // ! You're in Birch, next door to Cedar.} {+ Don't forget your laptop. // !1 It's just been moved to Maple, so go there.}
    - |
      {1 Oak was taken, so it's being held in the Cedar room. // The invite lists the Cedar room as the venue. // ! The Cedar room was taken, so it's being held in Oak. // ~ The invite lists no venue that I can see.}
- question: Is version 2 compatible with my old plugins?
  golden: |
    {1 Old plugins do not work with version 2.}
  answers:
    - |
      {1 No, they're incompatible. // v2 breaks them. // ! Yes, they're compatible. // ! v2 breaks none of them.} {+ Check whether their authors have released updates. // !1 You can keep running them on v2 unchanged.}
    - |
      {1 The upgrade drops support for legacy plugins, so they won't run. // Your existing plugins will stop functioning under version 2. // ! The upgrade keeps support for legacy plugins, so they'll run. // ~ New plugins do not work with version 1.}
