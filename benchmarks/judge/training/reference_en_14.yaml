- question: Which festival is being celebrated here?
  golden: |
    {1? A crowd in white clothes is throwing clouds of pink, yellow and green powder in a narrow street.} {2 They are celebrating Holi}, {3? the Hindu festival of colours}. {4? It usually falls in March and marks the arrival of spring.} {5? The night before, bonfires are lit to represent the victory of good over evil.}
  answers:
    - |
      {2 Holi. // ! Diwali. // ~ An Indian festival.}
    - |
      What a joyful picture! Children on a balcony are aiming water pistols, and a drummer is dyed magenta from head to toe. {2 This is **Holi** // ! This is **Songkran** // ! This is **Navratri**}, and the carved doorways suggest an old town centre. {+ If you ever join in, wear something you won't miss.}
    - |
      {1 People dressed in white are throwing pink, yellow and green powder in a narrow street.} {2 ! It's a charity fun run rather than a traditional festival}, {4 ~ probably held in spring}.
- question: What's the speed limit for lorries on this sign?
  golden: |
    {1? The sign has two red circles, one beside a car symbol and one beside a lorry.} {2 The limit for lorries is 70 km/h.} {3? Cars may do 100.}
  answers:
    - |
      {2 70 km/h // ! 70 mph // ! 100 km/h}
    - |
      It's mounted on a gantry just before a tunnel, and the lower half applies to vehicles over 3.5 t. {2 Trucks may go **no faster than 70 kilometres an hour**. // ! Trucks may go **no slower than 70 kilometres an hour**. // ~ Trucks have **a lower limit of their own**.} {+ The small plate says that this lasts for 2 km.}
    - |
      {1 There are two red circles, for cars and for lorries.} {2 ! Lorries are limited to 100 km/h}, and {3 ! cars to 70}.
- question: What drove the change in Tamarind Airways' gross margin in FY2022?
  golden: |
    {1 The margin fell mainly because of higher jet fuel prices.} {2? Fuel cost per gallon rose 68%.} {3? Gross margin went from 24% to 19%.} {4? Higher fares made up for only part of the increase.}
  answers:
    - |
      {1 Dearer fuel squeezed it. // ! Cheaper fuel lifted it. // ! Higher pilot pay squeezed it. // ~ Rising costs squeezed it.}
    - |
      According to the MD&A, passenger numbers were up 14% and planes flew 83% full, so demand wasn't the problem. {1 The chief culprit for the slide was **what the airline had to pay for kerosene**, which soared. // ! The chief culprit for the slide was **what the airline had to pay in airport charges**, which soared.} {4 Ticket price rises offset some of it. // -} {+ Wages rose too, but by just 3%.}
    - |
      {3 Gross margin dropped from 24% to 19%}, and {2 fuel cost 68% more per gallon}, but this was fully hedged. {1 ! The real cause was heavy discounting of fares.}
- question: Why is this sign funny?
  golden: |
    {1? A school's roadside sign announces, "We are commited to excelence in spelling."} {2 It is funny because a boast about spelling is itself misspelled.} {3? "Committed" and "excellence" are each missing a letter.}
  answers:
    - |
      {2 It brags about good spelling while getting the words wrong. // ! It brags about good spelling in letters too small to read. // ~ It's ironic.}
    - |
      It's one of those boards with slide-in plastic letters, under a mascot of an owl. {2 The message undoes itself: the school claims to excel at spelling in a sentence that has two spelling mistakes. // ! The message is a pun: "spelling" also means casting spells, as though this were a school for wizards.} {+ Maybe they ran out of Ts and Ls.}
    - |
      {1 ~ The school's sign says that it is committed to excellence in spelling.} {2 ! I see nothing funny about it; it's an ordinary, correctly written motto.}
- question: Which net folds into the cube shown?
  golden: |
    {1? On the cube, the star, the dot and the cross meet at one corner, so no two of them can be on opposite faces.} {2? In nets A and D the star is opposite the dot, and in C the dot is opposite the cross.} {3 Net B is the answer.}
  answers:
    - |
      {3 B // The second one, B. // ! C // ! Both B and D.}
    - |
      A handy rule is that squares with exactly one square between them in a row end up facing away from each other. I applied it to all 4 options and checked the orientation of the symbols. {3 **Only B** survives. // ! **Only D** survives. // ~ **Only one** survives.} {+ You can confirm it with paper and scissors.}
    - |
      {1 The star, dot and cross share a corner, so none can be opposite another.} {2 ~ That rules out C and D.} {3 ! The answer is net A.}
- question: Leo is twice as old as Ava. In 6 years their ages will add up to 48. How old are they now?
  golden: |
    {1? Today their ages add up to 48 − 12 = 36}, {2? which is three times Ava's age}. {3 Ava is 12} and {4 Leo is 24}.
  answers:
    - |
      {4 Leo 24 // ! Leo 30}, {3 Ava 12 // ! Ava 18}.
    - |
      Let a be the younger one's age.

      (a + 6) + (2a + 6) = 48
      3a + 12 = 48

      {3 So Ava is currently **twelve** // ! So Ava is currently **fourteen**}, and {4 Leo is **twenty-four** // ! Leo is **twenty-eight** // ~ Leo is **a good deal older**}. {+ In six years they'll be 18 and 30.}
    - |
      {1 Their present ages total 36}, which splits into 12 and 24. {3 ! Ava is 24} and {4 ! Leo is 12}.
- question: What material is this bowl made of?
  golden: |
    {1 The bowl is made of copper.} {2? It has a reddish metallic shine and small hammer marks.} {3? The green patches near the rim are verdigris, which forms with age.}
  answers:
    - |
      {1 Copper. // ! Glazed clay. // ~ Metal.}
    - |
      It's around 25 cm across, with a rolled edge and a single hanging ring, of the kind that French cooks use for whisking egg whites. {1 It's beaten **copper** // ! It's beaten **brass** // ! It's beaten **pewter**}, and it looks handmade. {+ Lemon and salt will bring back the shine.}
    - |
      {2 It has a reddish sheen and little hammer marks}, {3 ~ with green patches by the rim}. {1 ! It's made of gold.}
- question: How much battery is left, and is the phone on Wi-Fi?
  golden: |
    {1 The battery is at 17%.} {2 The phone is not on Wi-Fi}; {3? the status bar shows 4G instead}. {4? The yellow battery icon means that low power mode is on.}
  answers:
    - |
      {1 17% // ! 71% // ~ Not much}, and {2 no, it isn't // ! yes, it is}.
    - |
      The screenshot was taken at 21:43, with three bars of signal and an alarm set.

      - **Charge:** {1 seventeen percent remains // ! seventeen percent has been used}.
      - **Connection:** {2 it's using mobile data rather than Wi-Fi // ! it's using Wi-Fi rather than mobile data // ~ it's online}.

      {+ You may want to find a charger soon.}
    - |
      {1 You have 17% left}, {4 and low power mode is on}. {2 ! The phone is connected to Wi-Fi.}
- question: What was Greyling Insurance's return on equity in 2021?
  golden: |
    {1? Net income was $156 million.} {2? Equity was $1,250 million at the start of the year and $1,350 million at the end, an average of $1,300 million.} {3 Return on equity was 12%.}
  answers:
    - |
      {3 12.0% // 0.12 // ! 1.2% // ~ Double digits.}
    - |
      A DuPont breakdown gets us there: a 7.5% net margin × 0.4 asset turnover × 4.0 leverage. {3 Shareholders earned **twelve percent** on their capital. // ! Shareholders earned **three percent** on their capital. // ! Shareholders lost **twelve percent** of their capital.} {+ Return on assets was 3%. // This excludes unrealised gains on bonds.}
    - |
      {1 Net income was $156 million}, and {2 average equity was $1,300 million}. {3 ! ROE was 8.3%.}
- question: Which molecule is drawn here?
  golden: |
    {1? The structure has two carbon atoms, six hydrogens and one oxygen, with an OH group at the end.} {2 It is ethanol}, {3? the alcohol in beer and wine}.
  answers:
    - |
      {2 Ethanol. // Ethyl alcohol. // ! Methanol. // ~ An alcohol.}
    - |
      In this ball-and-stick model, black is carbon, white is hydrogen and red is oxygen, and all 8 bonds are single. {2 You're looking at **ethanol** // ! You're looking at **ethane** // ! You're looking at **acetic acid**}. {+ It boils at about 78°C. // Dimethyl ether has the same formula, but its oxygen is in the middle.}
    - |
      {1 ~ There are two carbons, six hydrogens and an oxygen}, {2 ! so the molecule is dimethyl ether}.
- question: Where is the cat hiding in this picture?
  golden: |
    {1? The photo shows a large stack of firewood against a shed.} {2 The cat is asleep on top of the pile, at the left end.} {3? Its ginger fur is almost the same colour as the cut logs.}
  answers:
    - |
      {2 On top of the woodpile, far left. // ! Under the woodpile, far right. // ~ Among the logs.}
    - |
      Found it! That took a moment, as there must be 200 logs here, plus an axe and a wheelbarrow to distract you. {2 Run your eye along the uppermost row to its left-hand end, and one "log" has ears. // ! Run your eye along the bottom row to the middle, and one "log" has ears. // ~ Look carefully, and one "log" has ears.} {3 The orange coat is perfect camouflage. // -}
    - |
      {1 There's a big stack of firewood by a shed.} {2 ! The cat is peering out of the shed window}, {3 ~ and it has ginger fur}.
- question: Is the shop open on Sundays, according to the door sign?
  golden: |
    {1? The sign lists 9 to 6 on weekdays and 10 to 4 on Saturdays.} {2 The shop is closed on Sundays.}
  answers:
    - |
      {2 No, it's shut. // ! Yes, 10 to 4. // ! Only in the morning.}
    - |
      The gold lettering on the glass has three lines, partly hidden by a reflection, with a phone number underneath. {2 It trades six days a week, and Sunday is the day off. // ! It trades six days a week, and Monday is the day off, so Sunday is fine. // ~ Its weekend hours differ from its weekday hours.} {+ Public holidays aren't mentioned.}
    - |
      {1 ~ Weekday hours are 9 to 6}, and {2 ! it's open from 10 to 4 on both Saturday and Sunday}.
