- question: Who does this statue represent?
  golden: |
    {1? The marble figure is a bearded man holding a trident, with a dolphin at his feet.} {2 It represents Neptune, the god of the sea.} {3? The Greeks called him Poseidon.} {4? He is a common subject for fountains.}
  answers:
    - |
      {2 Neptune. // The sea god Neptune. // ! Jupiter. // ~ A Roman god.}
    - |
      It stands some 4 metres tall in the middle of a piazza, with pigeons on its shoulders and bronze horses below. {2,3 This is the ruler of the oceans, **Neptune** (Poseidon in Greek myth). // !2 This is the ruler of the underworld, **Pluto**, a brother of the god the Greeks called Poseidon.} {+ The style suggests the late 16th century.}
    - |
      {1 The statue is of a bearded man with a trident and a dolphin at his feet.} {2 ! He is Hercules}, {4 who often appears on fountains}.
- question: How much would two adults and one child pay, according to this price board?
  golden: |
    {1? Adult tickets are €14 and child tickets are €6.} {2 They would pay €34.} {3? The family ticket, at €38, would not save them anything.}
  answers:
    - |
      {2 €34 // 34 euros. // ! €38 // ! €26}
    - |
      The board at the aquarium entrance has five rates, including students (€10) and seniors (€9). For your group, it's 28 for the grown-ups plus 6. {2 **You'll hand over thirty-four euros.** // ! **You'll hand over forty euros.** // ~ **Single tickets are your best bet.**} {+ Under-threes don't pay, according to the small print. // ! A €5 booking fee is added at the desk.}
    - |
      {1 Adults cost €14 and children €6.} {3 ! The €38 family ticket is the cheapest option}, so {2 ! they'd pay €38}.
- question: What's funny about this text exchange?
  golden: |
    {1? A mother writes "Your great-aunt has passed away. LOL", and her son replies in shock.} {2 She thinks LOL means "lots of love" rather than "laughing out loud", so her condolence reads as laughter.} {3? She then says she has to ring everyone else she sent it to.}
  answers:
    - |
      {2 Mum took LOL for "lots of love", and so seems to be laughing at a death. // ! The son took LOL for "lots of love", and so missed that his mum was joking. // ~ Mum isn't very good at texting.}
    - |
      It's a phone screenshot with four bubbles, in grey and blue. {2 The comedy is a generational mix-up: she signs off sad news with what she believes is an affectionate abbreviation, while to everyone else it says she finds it hilarious. // ! The comedy is an autocorrect mix-up: she typed an affectionate sign-off under the sad news, and the phone swapped it for something else.} {3 Worse still, the whole family got the same message. // -}
    - |
      {1 The mother texts "Your great-aunt has passed away. LOL" and the son is shocked.} {2 ! It's dark humour: she disliked the aunt and is openly pleased.} {3 She then has to call the others she sent it to.}
- question: What share of Lindqvist Marine's 2022 revenue went on research and development?
  golden: |
    {1? R&D expense was SEK 270 million and revenue was SEK 4,500 million.} {2 That is 6% of revenue}, {3? up from 5.2% in 2021}.
  answers:
    - |
      {2 6.0% // ! 0.6% // ! 5.2%}
    - |
      I used the expensed amount in the income statement and excluded SEK 45m of capitalised development. On that basis, {2 **six of every hundred kronor** of sales went to R&D // ! **sixteen of every hundred kronor** of sales went to R&D // ~ **a growing slice** of sales went to R&D}. {+ Selling costs took another 11%.}
    - |
      {1 R&D came to SEK 270 million, and revenue to SEK 4,500 million.} 4,500 / 270 {2 ! gives a share of 16.7%}.
- question: What connector is this?
  golden: |
    {1 It is a DisplayPort connector.} {2? You can tell by the rectangular shape with one corner cut off, and the latch button on top.} {3? It carries video and audio from a computer to a monitor.}
  answers:
    - |
      {1 DisplayPort. // ! HDMI. // ~ A video plug.}
    - |
      You're holding a black cable with a gold-plated, 20-pin plug about 16 mm wide. {1 That's a full-size **DisplayPort (DP)** plug, rather than HDMI. // ! That's a full-size **HDMI** plug, rather than DisplayPort (DP).} {+ Squeeze the housing before pulling it out. // The version can't be told from the outside.}
    - |
      {2 It's rectangular, with one angled corner and a latch on top}, {1 ! so it's an eSATA connector}. {3 ! It links a computer to an external drive.}
- question: You overtake the runner in second place. What position are you in?
  golden: |
    {1 You are in second place.} {2? You take the place of the runner you passed}, and {3? the leader is still ahead of you}.
  answers:
    - |
      {1 Second. // 2nd // ! First. // ! Third.}
    - |
      Most people blurt out "first", so picture it. Ana leads, Ben follows, and you're behind Ben. Now go past him, and the order is Ana, you, Ben. {1 You're now the **runner-up**. // ! You're now the **front-runner**. // ~ You've **moved up**.} {+ Bonus riddle: can you overtake the last runner?}
    - |
      {2 ~ You have passed the runner who was second}, {3 ! so nobody is ahead of you}. {1 ! You're in first place.}
- question: In this food web, what eats the grasshopper?
  golden: |
    {1? Arrows point from each food to the animal that eats it.} The grasshopper is eaten by {2 the frog} and {3 the shrew}. {4? Both of these are in turn eaten by the hawk.}
  answers:
    - |
      {2 The frog // ! The snake} and {3 the shrew // ! the rabbit // ~ one other animal}.
    - |
      The web has nine organisms, with grass and clover at the base. Two arrows leave the grasshopper. {2 It's prey for **frogs** // ! It preys on **frogs**}, and {3 **shrews** feed on it as well // ! **mice** feed on it as well}. {+ That makes it a primary consumer, since its own food is grass.}
    - |
      {1 The arrows run from food to eater.} {2 The frog eats the grasshopper}, {3 ! and nothing else does}. {4 ~ The hawk eats the frog.}
- question: What emotion is the child showing?
  golden: |
    {1? The boy's eyebrows are raised, his eyes are wide and his mouth is open in an O.} {2 He looks surprised.} {3? He has just opened a box with a puppy in it.}
  answers:
    - |
      {2 Surprise. // Astonishment. // ! Boredom. // ~ A strong one.}
    - |
      He's about five, kneeling on a carpet in dinosaur pyjamas amid torn wrapping paper, with both hands on his cheeks. {2 He's plainly **amazed**; he never saw this coming. // ! He's plainly **disappointed**; he was hoping for something else.} {+ It's a lovely candid moment.}
    - |
      {1 His eyebrows are up, his eyes wide and his mouth open}, {3 as he's just found a puppy in a box}. {2 ! He is angry.}
- question: What does this Spanish sign at the beach say?
  golden: |
    {1? The text is "Prohibido bañarse. Corrientes fuertes."} {2 It says swimming is prohibited} {3 because of strong currents}. {4? A red flag is flying above it.}
  answers:
    - |
      {2 "No swimming. // ! "No fishing. // ~ "Attention.} {3 Strong currents." // ! Strong winds." // ~ Danger."}
    - |
      The sun-bleached board is nailed to the lifeguard tower. In plain English, {2 you mustn't go in for a swim // ! you may go in for a swim if you're careful}, {3 as the water has a powerful pull // ! as the water is full of jellyfish}. {+ The emergency number at the bottom, 112, is free to call.}
    - |
      {1 It reads "Prohibido bañarse. Corrientes fuertes"}, which means {2 ! "Showering is forbidden.} {3 ! High voltage."} {4 There's a red flag above it.}
- question: Which of Calder Telecom's cash flow categories brought in the most cash in 2021?
  golden: |
    {1 Operating activities brought in the most cash}, {2? at $2.2 billion}. {3? Investing activities used $1.6 billion and financing activities used $0.4 billion.}
  answers:
    - |
      {1 Operations. // ! Financing. // ! Investing.}
    - |
      The cash balance rose by around $200m over the year. The company did issue $900m of bonds, but repayments and dividends more than cancelled that, and network spending was heavy. {1 The biggest source, and the only net inflow, was **running the business day to day** (operating cash flow). // ! The biggest source, and the only net inflow, was **selling off assets** (investing cash flow). // ~ Just one of the three sections showed a net inflow.}
    - |
      {2 Operating activities came to $2.2 billion}, {3 ~ investing to $1.6 billion and financing to $0.4 billion}. {1 ! Financing activities brought in the most.}
- question: Which glass holds the most water in this puzzle?
  golden: |
    {1? All four glasses are filled to the same level, and they contain scissors, a paper clip, an eraser and a watch.} {2? The smallest object displaces the least water.} {3 The glass with the paper clip holds the most.}
  answers:
    - |
      {3 The paper clip one. // ! The one with the watch. // ! They all hold the same.}
    - |
      Imagine fishing each item out. The level would drop a lot in some glasses, perhaps by 20 ml or more, and barely at all in one. {3 So there's more water around the **paper clip** than in any other glass. // ! So there's less water around the **paper clip** than in any other glass. // ~ So the size of the item is the key.} {+ Archimedes would approve.}
    - |
      {1 The four glasses hold scissors, a paper clip, an eraser and a watch, and the level is the same in each.} {3 ! So they all contain an equal amount of water.}
- question: In this family tree, how is Nora related to Felix?
  golden: |
    {1? Nora and Hugo are both children of Edith, and Felix is Hugo's son.} {2 Nora is Felix's aunt.}
  answers:
    - |
      {2 She's his aunt. // He's her nephew. // ! She's his niece. // ~ They're close relatives.}
    - |
      The chart covers three generations and eleven people. Go up one line from Felix, then sideways along the sibling bar, and you reach her. {2 She is **his father's sister**. // ! She is **his father's wife**. // ! She is **his cousin**.} {+ Her daughter Ivy appears on the same row as Felix.}
    - |
      {1 Edith is the mother of Nora and Hugo, and Hugo is Felix's father.} {2 ! That makes Nora his grandmother.}
