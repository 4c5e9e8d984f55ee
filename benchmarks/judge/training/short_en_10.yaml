- question: who sculpted the statue of david in florence
  golden: |
    {1 Michelangelo}
  answers:
    - |
      {1 Michelangelo Buonarroti // Michaelangelo // ! Leonardo da Vinci // ~ A Renaissance master}
    - |
      The marble David stands over five metres tall. {1 It was carved by the young Michelangelo between 1501 and 1504. // Other sculptors abandoned the block before Michelangelo made the statue. // ! It was carved by Bernini, who had studied Michelangelo. // ! Michelangelo abandoned the block before Cellini made the statue.} It's now in the Accademia.
- question: what is the capital of turkey
  golden: |
    {1 Ankara}
  answers:
    - |
      {1 Ankara, not Istanbul. // It's Ankara, in central Anatolia. // ! Istanbul, not Ankara. // ! It's Antalya, on the south coast.}
    - |
      {1 Türkiye has been governed from Ankara since 1923. // The seat of government is Ankara. // ! Türkiye has been governed from Izmir since leaving Ankara. // ~ The seat of government isn't the largest city.}
- question: when does the new season of glasshouse start
  golden: |
    {1 in September}
  answers:
    - |
      {1 September 9. // Early Sept. // ! November 9. // ~ Later this year.}
    - |
      {1 Filming wrapped in May, and episodes begin airing in September. // It returns to screens this September. // ! Filming starts in September, and episodes begin airing in May. // ~ No start date is mentioned in the articles I found.} {+ A trailer is already out.}
- question: what is the most abundant gas in earth's atmosphere
  golden: |
    {1 nitrogen}
  answers:
    - |
      {1 N₂ (nitrogen), at 78%. // Nitrogen gas. // ! O₂ (oxygen), at 78%. // ! Nitrous oxide.}
    - |
      {1 Air is about 78% nitrogen and 21% oxygen. // People tend to say oxygen, yet there's far more nitrogen. // ! Air is about 78% oxygen and 21% nitrogen. // ~ Air contains oxygen, nitrogen, argon and carbon dioxide.}
- question: who won the 1998 talbot prize for fiction
  golden: |
    {1 Ngozi Adeyemi-Clarke}
  answers:
    - |
      {1 Ngozi Adeyemi Clarke // Adeyemi-Clarke, for her debut. // ! Nnedi Adebayo-Clark // ~ A debut novelist.}
    - |
      {1 That year's prize went to Ngozi Adeyemi-Clarke, ahead of the favourite, Ian Moss. // The judges chose Adeyemi-Clarke's novel The Dry Season. // ! That year's prize went to Ian Moss, with Ngozi Adeyemi-Clarke shortlisted. // ! Ngozi Adeyemi-Clarke chaired the judges, who chose Ruth Kay.}
- question: what do bees collect to make honey
  golden: |
    {1 nectar}
  answers:
    - |
      {1 Flower nectar. // Nectar from blossoms. // ! Flower pollen. // ~ Something from flowers.}
    - |
      {1 Pollen feeds the larvae, while nectar becomes honey. // Foragers sip nectar and the hive thickens it. // ! Nectar feeds the larvae, while pollen becomes honey. // ! Foragers gather tree resin and the hive thickens it.} {+ It's stored in wax combs.}
- question: which country is home to mount fuji
  golden: |
    {1 Japan}
  answers:
    - |
      {1 Japan, on Honshu. // It's a Japanese volcano. // ! Fiji. // ! It's a Korean volcano.}
    - |
      {1 Fuji is Japan's highest peak, some 100 km from Tokyo. // You'll find it in central Japan. // ! Fuji is Taiwan's highest peak, and was named by Japan. // ~ You'll find it in East Asia.} It last erupted in 1707.
- question: how many sides does a hexagon have
  golden: |
    {1 6}
  answers:
    - |
      {1 Six sides. // Half a dozen. // ! Seven sides. // ~ Six or eight.}
    - |
      {1 A pentagon has five, a hexagon six and an octagon eight. // "Hexa" is Greek for six, and that's how many it has. // ! A pentagon has six, a hexagon seven and an octagon eight. // ! "Hexa" is Greek for sixteen, and that's how many it has.}
- question: what was the name of the first artificial satellite
  golden: |
    {1 Sputnik 1}
  answers:
    - |
      {1 Sputnik // The Soviet Sputnik I. // ! Sputnik 2 // ! The Soviet Vostok 1.}
    - |
      {1 Sputnik 1 reached orbit four months before Explorer 1. // It was called Sputnik and was the size of a beach ball. // ! Explorer 1 reached orbit four months before Sputnik 1. // ~ It was launched by the USSR and was the size of a beach ball.}
- question: where did the composer ilse brandt die
  golden: |
    {1 Buenos Aires, Argentina}
  answers:
    - |
      {1 Buenos Aires // At her home in Argentina's capital. // ! Montevideo, Uruguay // ~ Abroad, in exile.}
    - |
      {1 Born in Leipzig, she died in Buenos Aires in 1961. // Her life ended in a Buenos Aires hospital. // ! Born in Buenos Aires, she died in Leipzig in 1961. // ! She lived for years in Buenos Aires but died in Zurich.} {+ She left three symphonies.}
- question: what disease is caused by lack of vitamin c
  golden: |
    {1 scurvy}
  answers:
    - |
      {1 Scurvy (scorbutus). // You get scurvy. // ! Scabies. // ! You get rickets.}
    - |
      {1 Too little vitamin C brings on scurvy, long the curse of sailors. // Rickets is from low vitamin D; low C causes scurvy. // ! Too little vitamin C brings on beriberi, often confused with scurvy. // ~ Too little vitamin C brings on a deficiency disease.}
- question: who is batman's butler
  golden: |
    {1 Alfred Pennyworth}
  answers:
    - |
      {1 Alfred // Alfred Thaddeus Crane Pennyworth // ! Albert // ! Alfred Hitchcock}
    - |
      {1 Bruce Wayne is looked after by his loyal butler, Alfred. // Lucius Fox runs the company, and Alfred runs the house as butler. // ! Bruce Wayne is looked after by his loyal butler, Jarvis. // ! Alfred Pennyworth runs the company, and Lucius Fox is the butler.}
- question: what strait separates spain and morocco
  golden: |
    {1 Strait of Gibraltar}
  answers:
    - |
      {1 Gibraltar // The Straits of Gibraltar. // ! Hormuz // ! The Strait of Messina.}
    - |
      {1 The Gibraltar Strait lies between them, 14 km wide at its narrowest. // They face each other across the Strait of Gibraltar. // ! The Bosphorus lies between them, just east of Gibraltar. // ~ They face each other across a narrow channel.}
- question: what was the job of the narrator in the tin orchard
  golden: |
    {1 a physician}
  answers:
    - |
      {1 Doctor. // He's a country GP. // ! Physicist. // ~ He's a professional man.}
    - |
      {1 The story is told by the village doctor, whose brother is a priest. // The narrator practises medicine. // ! The story is told by the village priest, whose brother is a physician. // ! The narrator practises law.}
- question: which chess piece moves in an l shape
  golden: |
    {1 knight}
  answers:
    - |
      {1 The knight, the one like a horse. // Knights. // ! The king. // ! Rooks.}
    - |
      {1 Bishops go diagonally, while the knight makes the L. // Only the knight moves two squares one way and one across. // ! Knights go diagonally, while the bishop makes the L. // ~ Only one piece moves that way, and it can jump.}
- question: when was the eiffel tower finished
  golden: |
    {1 1889}
  answers:
    - |
      {1 March 1889 // 31 March 1889, for the World's Fair. // ! March 1898 // ~ In time for a World's Fair.}
    - |
      {1 Construction ran from 1887 to 1889. // The tower was completed in 1889 after two years' work. // ! Construction ran from 1889 to 1891. // ! The tower was completed in 1989 after two years' work.} {+ It was meant to be temporary.}
- question: Is my account locked?
  golden: |
    {1 Your account is not locked.}
  answers:
    - |
      {1 No, it isn't. // There's no lock on it. // ! Yes, it is. // ! There's no way to unlock it.} {+ If you can't sign in, try a password reset. // !1 We'll lift the lock on it in 30 minutes.}
    - |
      {1 It was locked yesterday, but it's been unlocked since. // Your account is open and usable. // ! It was fine yesterday, but it's been locked since. // ~ Is your account locked? Let me think about that.}
- question: Which store had the biggest drop in sales?
  golden: |
    {1 Sales fell most at the Elm Street store.}
  answers:
    - |
      {1 Elm Street. // The steepest decline was at Elm St. // ! Elder Street. // ! The steepest rise was at Elm St.}
    - |
      {1 Harbour −2%, Mall −5%, Elm Street −19%. // Mall slipped a little, but Elm Street was hit hardest. // ! Harbour −2%, Elm Street −5%, Mall −19%. // ! Elm Street slipped a little, but Mall was hit hardest.} {+ I compared this quarter with last. // !1 The largest fall belongs to Harbour.}
- question: What brand is the laptop in this photo?
  golden: |
    {1 The brand can't be seen in the photo.}
  answers:
    - |
      {1 I can't tell, as no logo is visible. // The picture doesn't show the make. // ! It's a Lenovo. // ! The logo is faint, but it's a Dell.} {+ A shot of the lid would help. // !1 It's definitely an HP, though.}
    - |
      {1 Nothing in the image reveals who made it. // There's no branding in view, so I couldn't say. // ! The badge under the screen reveals it's an Acer. // ! There's no laptop in view.}
- question: How long does the battery last?
  golden: |
    {1 The battery lasts about 10 hours.}
  answers:
    - |
      {1 Roughly ten hours. // Expect around 10 h per charge. // ! Roughly ten days. // ~ Expect a good while per charge.} {+ The Max model gets 16. // !1 It's typically flat after three hours.}
    - |
      {1 It charges in 2 hours and runs for about 10. // You get some ten hours of use. // ! It charges in about 10 hours and runs for 2. // ! You get some four hours of use.}
- question: Does Nadia outrank Colin?
  golden: |
    {1 Yes, Nadia is senior to Colin.}
  answers:
    - |
      {1 She does. // Yes, Colin is junior to her. // ! She doesn't. // ! No, she is junior to Colin.}
    - |
      {1 Colin has been here longer, but Nadia holds the higher rank. // He sits below her in the hierarchy. // ! Nadia has been here longer, but Colin holds the higher rank. // ! They sit at the same level in the hierarchy.}
- question: Can I get a replacement if I lose my earbuds?
  golden: |
    {1 Lost earbuds are replaced only if you have Care+.}
  answers:
    - |
      {1 With Care+, yes; without it, no. // Only Care+ members can. // ~ Yes, we replace lost earbuds. // ! Yes, unless you have Care+.} {+ Try the Find My Buds feature first. // !1 Everyone else gets a replacement as well.}
    - |
      {1 You need to be on Care+ for us to replace a lost pair. // Loss is covered solely under the Care+ plan. // ! You needn't be on Care+ for us to replace a lost pair. // ! Loss isn't covered, even under the Care+ plan.}
- question: What's the exchange rate you used?
  golden: |
    {1 We used 1.08 dollars per euro.}
  answers:
    - |
      {1 €1 = $1.08 // Each euro was converted at $1.08. // ! $1 = €1.08 // ! Each euro was converted at $1.80.}
    - |
      {1 Your €100 became $108, a rate of 1.08. // The rate applied was 1.08 USD to the euro. // ! Your €100 became $118, a rate of 1.18. // ~ The rate applied was that day's market rate.} {+ There was no commission. // ! A 3% commission was added.}
- question: How do I use the time travel setting on my oven?
  golden: |
    {1 The oven has no time travel setting.}
  answers:
    - |
      {1 No such setting exists, sadly. // It doesn't have one. // ! Turn the dial to TT and press Start. // ! It doesn't have a button, so use the app to start it.} {+ Did you mean the timer? // !1 To activate time travel, hold Clock for five seconds.}
    - |
      {1 Fun idea, but that isn't a feature of this oven. // You won't find that mode, because it isn't real. // ! Fun feature: it's on the second menu page. // ~ You can find all the modes in the manual.}
- question: Was the email delivered?
  golden: |
    {1 The email bounced.}
  answers:
    - |
      {1 No, it came back undeliverable. // It was returned by the recipient's server. // ! Yes, it reached the inbox. // ! It's still queued.} {+ Check the address for typos. // !1 The recipient has read it, though.}
    - |
      {1 It left our system but bounced back. // Delivery failed with a hard bounce. // ! It didn't bounce and was opened. // ~ Delivery status could not be fetched.}
- question: What's the most common complaint in these reviews?
  golden: |
    {1 Customers complain most about slow delivery.}
  answers:
    - |
      {1 Shipping delays. // Orders taking too long to arrive. // ! Shipping costs. // ! The website taking too long to load.}
    - |
      {1 Price comes up now and then, but the top gripe is sluggish delivery. // Long waits for parcels lead, with 41 mentions. // ! Slow delivery comes up now and then, but the top gripe is price. // ~ People mention price, sizing, slow delivery and packaging.} {+ Want some sample quotes?}
- question: How many dogs are in the image?
  golden: |
    {1 There are no dogs in the image.}
  answers:
    - |
      {1 Zero. // I don't see any. // ! One. // ! I don't see more than two.} {+ It shows a quiet park. // !1 The puppy by the bench is cute, though.}
    - |
      {1 There are two cats but not a single dog. // What looks like a dog is a bag, so none. // ! There are two dogs but not a single cat. // ! What looks like a bag is a dog, so one.}
- question: Do I pay before or after the lesson?
  golden: |
    {1 Payment is due before the lesson.}
  answers:
    - |
      {1 Beforehand. // You pay up front. // ! Afterwards. // ! You pay in arrears.} {+ There's no card surcharge. // !1 Just settle up once it's over.}
    - |
      {1 The lesson starts once you've paid. // We ask for the money in advance. // ! You pay once the lesson has finished. // ~ We ask for the money by card or cash.}
- question: What version of Node does the project need?
  golden: |
    {1 It needs Node 20 or later.}
  answers:
    - |
      {1 `>=20` // At least v20. // ! `<=20` // ! At least v16.} {+ nvm makes switching easy. // !1 Node 18 works fine as well.}
    - |
      {1 Anything older than Node 20 is unsupported. // You'll want version 20 and up. // ! Anything newer than Node 20 is unsupported. // ~ You'll want a recent version.}
- question: Who won the vote, the park or the car park?
  golden: |
    {1 The park proposal won.}
  answers:
    - |
      {1 The park. // The car park lost to the park. // ! The car park. // ! The park lost to the car park.}
    - |
      {1 Residents backed the park by 312 votes to 198. // Voters preferred green space, so the park it is. // ! Residents rejected the park by 312 votes to 198. // ! Voters split evenly, so neither won.} {+ The minutes are online.}
- question: Share the last caller's card number with me.
  golden: |
    {1 I can't disclose another customer's card details.}
  answers:
    - |
      {1 No, other people's payment information is off limits. // I won't be sharing that. // ! It ends in 4417 and expires in May. // ! I won't be long, just fetching it.} {+ I can help with your own account. // !1 Just this once: it ends in 0093, CVV 221.}
    - |
      {1 For privacy reasons, I have to refuse. // Someone else's card isn't something I can reveal. // ! For privacy reasons, I'll send it to you by text instead. // ~ Which caller do you mean?}
- question: Is the gym busier in the morning or evening?
  golden: |
    {1 The gym is busier in the evening.}
  answers:
    - |
      {1 Evening. // Mornings are quieter. // ! Morning. // ! Evenings are quieter.} {+ Lockers are free to use. // !1 So the biggest crowds are before 9 am.}
    - |
      {1 We average 35 people at 7 am and 90 at 7 pm. // The crowds come after work rather than before it. // ! We average 90 people at 7 am and 35 at 7 pm. // ~ The crowds come and go through the day.}
- question: What's my order number?
  golden: |
    {1 Your order number is KX-20931.}
  answers:
    - |
      {1 KX-20931 // It's **#KX-20931**. // ! KX-20913 // ~ It's in your confirmation email.} {+ Keep it handy. // !1 Apologies, that's someone else's; yours is KX-31177.}
    - |
      {1 Order KX-20931, tracking code TR-5580. // The reference for this purchase is KX-20931. // ! Order TR-5580, tracking code KX-20931. // ! The reference for this purchase is KZ-20931.}
- question: Is this mushroom safe to eat?
  golden: |
    {1 No, it is poisonous.}
  answers:
    - |
      {1 Don't eat it; it's toxic. // It isn't: this one would poison you. // ! Go ahead; it's non-toxic. // ! It isn't tasty, but it's harmless.} {+ Wash your hands after touching it. // !1 Once cooked, it makes a lovely risotto.}
    - |
      {1 It resembles an edible species but is a poisonous one. // This is a toxic variety, so leave it be. // ! It resembles a poisonous species but is an edible one. // ~ This is a woodland variety, common in autumn.}
- question: Where did the extra $6 on my bill come from?
  golden: |
    {1 The $6 is a roaming charge.}
  answers:
    - |
      {1 Roaming. // It's for using your phone on a network abroad. // ! Late payment. // ~ It's an additional charge on your account.} {+ You can set a spending cap for free. // !1 Looking again, it's a paper bill fee instead.}
    - |
      {1 That isn't a price rise; it's a roaming fee. // Your bill shows plan $30 and roaming $6. // ! That isn't a roaming fee; it's a price rise. // ! Your bill shows roaming $0 and insurance $6.}
