- question: Who painted this, and what is it called?
  golden: |
    {1 It is "The Milkmaid"} by {2 Johannes Vermeer}. {3? A servant in a yellow bodice and blue apron pours milk beside a window.} {4? It was painted around 1660 and hangs in the Rijksmuseum.} {5? The work is admired for its soft daylight.}
  answers:
    - |
      {2 Vermeer // ! Rembrandt // ~ A Dutch master}, {1 *The Milkmaid* // ! *The Lacemaker*}.
    - |
      This is one of the treasures of the Dutch Golden Age, and surprisingly small at about 46 × 41 cm. Look at the dots of paint on the bread crust and the foot warmer on the floor.

      **Title:** {1 The Milkmaid (Het Melkmeisje) // ! Woman Holding a Balance // ~ a well-known kitchen scene}
      **Artist:** {2 Jan Vermeer of Delft // ! Pieter de Hooch}

      {+ Only around 35 paintings by the artist survive.}
    - |
      {3 A maid in yellow and blue pours milk by a window}, {5 in soft daylight}. {1 This is "The Milkmaid"}, {2 ! painted by Frans Hals} {4 around 1660 and now in the Rijksmuseum}.
- question: What's wrong with this picture?
  golden: |
    {1? It shows a man in a grey coat standing before a bathroom mirror.} {2 The mirror shows the back of his head instead of his face.} {3? Everything else, such as the soap and the towel, is reflected normally.}
  answers:
    - |
      {2 His reflection faces away from him. // ! He has no reflection at all. // ~ Something is off about the mirror.}
    - |
      At first it's an ordinary scene with white tiles, a basin and a wall lamp. Then you notice the impossible part: {2 he's looking into the glass, so we ought to see his features there, yet we see him from behind a second time // ! he's looking into the glass, so we ought to see the same man there, yet we see a much older stranger}. {+ It may be a nod to Magritte.}
    - |
      {1 A man in a grey coat is standing at a bathroom mirror.} {3 The soap and towel are reflected as you'd expect.} {2 ! The odd thing is that he is wearing an overcoat indoors.}
- question: What is the total of the dice?
  golden: |
    {1? The four dice show 2, 5, 5 and 6 on top.} {2 They add up to 18.}
  answers:
    - |
      {2 18 // Eighteen. // ! Sixteen. // ! 19}
    - |
      I'm reading only the upper faces, and ignoring the pips visible on the sides. The two red dice make 7 and the two ivory ones make 11, so {2 you rolled **18** altogether // ! you rolled **17** altogether // ~ it's a pretty good roll}. {+ The average for four dice is 14.}
    - |
      {1 ! The four dice show 2, 5, 3 and 6.} {2 ! Their total is 16.}
- question: How many days did it take Pellam Retail, on average, to pay suppliers in FY2021?
  golden: |
    {1? Days payable outstanding is 365 × average accounts payable / cost of goods sold.} {2? Average payables were $300 million and cost of goods sold was $2,190 million.} {3 It took 50 days.}
  answers:
    - |
      {3 50 days. // DPO was 50.0. // ! 50 weeks. // ! 7.3 days.}
    - |
      **Step 1.** Payables opened at $280m and closed at $320m.
      **Step 2.** The company incurred about $6m of product cost per day.
      **Step 3.** Divide the mean balance by the daily cost.

      {3 Vendors typically waited **fifty days** for their money. // ! Vendors typically waited **sixty days** for their money. // ~ Vendors typically waited some weeks for their money.} {+ Using the closing balance alone would give 53.3, but the average is standard. // !3 But the closing balance is the right base, so report 53.3 days.}
    - |
      {1 DPO = 365 × average payables / COGS.} {2 ~ The balance sheet gives average payables of $300 million.} {3 ~ The excerpt doesn't contain enough to finish the calculation.}
- question: What does the Japanese on this door mean?
  golden: |
    {1 It means "Pull".} {2? The character is 引, read "hiku".} {3? The opposite, 押, means "Push" and is probably on the other side.}
  answers:
    - |
      {1 "Pull." // ! "Push." // ! "Exit."}
    - |
      That little brass plate above the handle has a single kanji, made up of the "bow" radical and a vertical stroke. {1 It's telling you to **draw the door towards you**. // ! It's telling you to **press the door away from you**. // ~ It's telling you **how to open the door**.} {+ You'll find it on shop entrances all over Japan.}
    - |
      {2 The character is 引, pronounced "hiku".} {1 ! It means "Push".} {3 ! The opposite, 押, means "Pull".}
- question: What trend does this graph show?
  golden: |
    {1? The line graph plots library visits in Dunmore from 2010 to 2020.} {2 Visits rose until 2015 and then fell steadily.} {3? The peak was about 90,000.} {4? The source is given as the town council.}
  answers:
    - |
      {2 Up to a 2015 peak, then a steady decline. // ! Down to a 2015 low, then a steady climb. // ~ A rise in the early years.}
    - |
      The x-axis has eleven yearly points, and the y-axis goes from 0 to 100k. The line starts near 55k and ends near 48k.

      {2 It's a hill shape: footfall grew each year through 2015, after which it kept shrinking. // ! It's a plateau shape: footfall grew each year through 2015, after which it held steady.} {+ The chart doesn't say why, though e-books may have played a part.}
    - |
      {1 The graph shows Dunmore library visits between 2010 and 2020}, {4 using town council data}. {2 ! Visits grew steadily over the whole decade}, {3 peaking at about 90,000}.
- question: Which poker hand wins?
  golden: |
    {1? The player on the left has five hearts, a flush.} {2? The player on the right has three nines and two fours, a full house.} {3 The player on the right wins}, {4? since a full house beats a flush}.
  answers:
    - |
      {3 The right-hand player's. // ! The left-hand player's. // ! Neither: it's a split pot.}
    - |
      Ouch, that's a cooler. One side shows A♥ J♥ 8♥ 6♥ 2♥, which would normally be a monster. {4 But a boat outranks any ordinary flush. // -} {3 **The pot goes to the right.** // ! **The pot goes to the left.** // ~ **The stronger hand takes the pot.**} {+ You'd be dealt a full house about once in 694 five-card hands.}
    - |
      {1 The left player holds a flush in hearts}, and {2 the right player a full house, nines over fours}. {4 ! A flush beats a full house}, so {3 ! the left player wins}.
- question: Mina has 3 brothers. Each brother has 2 sisters. How many sisters does Mina have?
  golden: |
    {1 Mina has one sister.} {2? The brothers all share the same two sisters}, and {3? Mina herself is one of them}.
  answers:
    - |
      {1 One. // Just 1. // ! Two. // ! Six.}
    - |
      It's tempting to multiply 3 × 2 and say 6, but that's the trap. The family has five children: three boys and two girls. {3 Mina counts as one of the girls // -}, which leaves {1 **a single sister** for her // ! **no sisters** for her}. {+ I'm assuming that they're all full siblings. // !1 So in the end she has two sisters, just like her brothers.}
    - |
      {2 All three brothers share the same two sisters.} Mina is in the same family, so {1 ! she has two sisters too}.
- question: What breed is this dog?
  golden: |
    {1? It has a silver-grey short coat, pale amber eyes and long, drooping ears.} {2 It is a Weimaraner}, {3? a German hunting breed sometimes called the "grey ghost"}.
  answers:
    - |
      {2 Weimaraner. // Looks like a Weimaraner. // ! Vizsla. // ~ A gun dog of some sort.}
    - |
      What a handsome fellow! He's standing in tall grass in a red collar, and I'd guess he's about two years old and 30 kg. {2 He's almost certainly a **Weimaraner**. // ! He's almost certainly a **blue Great Dane**.} {+ They need around two hours of exercise a day and don't like being left alone. // People sometimes confuse the breed with the Vizsla, which is rust-coloured.}
    - |
      {1 The short silver-grey coat, amber eyes and long ears} point to {2 ! a German Shorthaired Pointer}, {3 ~ a German hunting breed}.
- question: When does the next train to Elmford leave, and from which platform?
  golden: |
    {1? The board's clock reads 09:12.} {2 The next Elmford train leaves at 09:27} {3 from platform 4}. {4? The 09:15 has been cancelled.}
  answers:
    - |
      {2 09:27 // ! 09:15 // ~ Soon}, {3 platform 4 // ! platform 7}.
    - |
      The display lists eight departures, three of them to Elmford. {4 The first of those isn't running. // -} {3 Head for **platform four** // ! Head for **platform two** // ~ Head for the platform shown}, {2 where yours pulls out at **9.27 am** // ! where yours pulls out at **9.27 pm**}. {+ If you miss it, there's another at 09:57 from platform 6.}
    - |
      {1 It's 09:12 on the board}, and {4 the 09:15 is cancelled}. {2 Your next train to Elmford is the 09:27}, {3 ! leaving from platform 1}.
- question: Why did Ostrava Mills' net income rise in 2020 although sales fell?
  golden: |
    {1 Net income rose because of a one-off gain on the sale of its Leeds warehouse.} {2? The gain was $42 million before tax.} {3? Sales fell 8%, and without the gain profit would have been lower than in 2019.}
  answers:
    - |
      {1 It booked a non-recurring profit from selling the Leeds warehouse. // ! It booked a non-recurring tax refund on the Leeds warehouse. // ~ It had a one-off item.}
    - |
      The bottom line went from $61m to $74m, while gross margin stayed near 31%, so trading isn't the explanation. Look at note 9, "Other income". {1 The company disposed of a warehouse in Leeds for more than its book value, and that one-time windfall lifted earnings. // ! The company bought a warehouse in Leeds for less than its market value, and the rent saved lifted earnings.} {+ Analysts would normally strip this out.}
    - |
      {3 ~ Sales fell 8% in 2020.} {1 ! Net income rose thanks to lasting cuts in staff and logistics costs}, {2 ~ worth $42 million}.
- question: What does this laundry symbol mean?
  golden: |
    {1? The symbol is a square with a circle inside, crossed out.} {2 It means do not tumble dry.} {3? The heat could shrink the garment.}
  answers:
    - |
      {2 No tumble drying. // ! No dry cleaning. // ~ It's a drying instruction.}
    - |
      The label has five icons, and you've circled the third, between the triangle and the iron. {2 It says to keep this item out of the dryer. // ! It says to put this item in the dryer on low heat.} {+ The tub at the start of the row means you can wash it at 30°C. // Hanging it up or laying it flat is fine. // !2 A normal dryer cycle is fine, though.}
    - |
      {1 A crossed-out square with a circle in it} {2 ! means do not machine wash}, {3 as heat may shrink the garment}.
