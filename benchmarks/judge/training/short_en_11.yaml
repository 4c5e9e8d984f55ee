- question: who was president of the us during the cuban missile crisis
  golden: |
    {1 John F. Kennedy}
  answers:
    - |
      {1 JFK // John Fitzgerald Kennedy // ! Robert F. Kennedy // ! Lyndon B. Johnson}
    - |
      The crisis lasted thirteen days in October 1962. {1 President Kennedy faced Khrushchev and ordered a naval quarantine. // Kennedy was in the White House, having succeeded Eisenhower. // ! President Eisenhower faced Khrushchev, with Senator John F. Kennedy advising. // ~ The president of the day ordered a naval quarantine.}
- question: what is the largest island in the world
  golden: |
    {1 Greenland}
  answers:
    - |
      {1 Greenland (Kalaallit Nunaat) // That's Greenland. // ! Iceland // ! That's Great Britain.}
    - |
      {1 Australia counts as a continent, so the title goes to Greenland. // Greenland is nearly three times the size of runner-up New Guinea. // ! Greenland only looks big on maps, so the title goes to Borneo. // ! New Guinea is nearly three times the size of runner-up Greenland.}
- question: when did women get the vote in new zealand
  golden: |
    {1 1893}
  answers:
    - |
      {1 19 September 1893 // In 1893, a world first. // ! 19 September 1983 // ~ Earlier than anywhere else.}
    - |
      {1 They could vote from 1893 and stand for Parliament from 1919. // The Electoral Act of 1893 enfranchised them. // ! They petitioned in 1893 and could vote from 1919. // ! The Electoral Act of 1902 enfranchised them.} {+ Kate Sheppard led the campaign.}
- question: what is the currency of switzerland
  golden: |
    {1 Swiss franc}
  answers:
    - |
      {1 CHF // The franc. // ! EUR // ! The Swedish krona.}
    - |
      {1 Switzerland isn't in the eurozone and keeps its own franc. // Some shops take euros, but the legal tender is the Swiss franc. // ! Switzerland replaced the Swiss franc with the euro. // ~ Switzerland has a famously stable currency.}
- question: who does the voice of the owl in thistle wood
  golden: |
    {1 Bernadette Kowalczyk}
  answers:
    - |
      {1 Bernie Kowalczyk // Comedian Bernadette Kowalczyk. // ! Bernard Kowalski // ~ A well-known comedian.}
    - |
      {1 The owl is voiced by Bernadette Kowalczyk and the badger by Tom Ash. // Kowalczyk lends her voice to the owl. // ! The owl is voiced by Tom Ash and the badger by Bernadette Kowalczyk. // ~ The cast list I have doesn't include the owl.} {+ The series has 52 episodes.}
- question: what kind of rock is marble
  golden: |
    {1 metamorphic}
  answers:
    - |
      {1 A metamorphic rock. // Metamorphosed limestone. // ! An igneous rock. // ~ A hard, decorative rock.}
    - |
      {1 It starts as sedimentary limestone, but heat and pressure make it metamorphic. // Geologists class marble as metamorphic. // ! It looks metamorphic, but it's really sedimentary. // ~ Rocks may be igneous, sedimentary or metamorphic.}
- question: which continent is the sahara in
  golden: |
    {1 Africa}
  answers:
    - |
      {1 North Africa. // The African continent. // ! Western Asia. // ~ The hottest one.}
    - |
      {1 It covers most of northern Africa, from the Atlantic to the Red Sea. // The Sahara is an African desert. // ! It covers most of Arabia, across the Red Sea from Africa. // ! The Sahara is an Australian desert.}
- question: how many keys on a standard piano
  golden: |
    {1 88}
  answers:
    - |
      {1 Eighty-eight. // 52 white + 36 black = 88 // ! Sixty-six. // ! 52 white + 34 black = 86}
    - |
      {1 Small keyboards have 61, but a full-size piano has 88. // The modern standard is 88 keys, just over seven octaves. // ! Small keyboards have 88, but a full-size piano has 108. // ~ The modern standard is dozens of keys.}
- question: who wrote 1984
  golden: |
    {1 George Orwell}
  answers:
    - |
      {1 Orwell // Eric Blair, under the pen name George Orwell. // ! Orson Welles // ! H. G. Wells}
    - |
      {1 Nineteen Eighty-Four was Orwell's last novel. // Huxley wrote Brave New World, and Orwell wrote 1984. // ! Nineteen Eighty-Four was Bradbury's tribute to George Orwell. // ! Orwell wrote Brave New World, and Huxley wrote 1984.} {+ It gave us the phrase "Big Brother".}
- question: what does a barometer measure
  golden: |
    {1 atmospheric pressure}
  answers:
    - |
      {1 Air pressure. // The pressure of the atmosphere. // ! Blood pressure. // ! The humidity of the atmosphere.}
    - |
      {1 It shows how hard the air is pressing down, which helps in forecasting. // A barometer reads air pressure, as a thermometer reads temperature. // ! It shows how fast the wind is blowing, which helps in forecasting. // ~ A barometer reads one aspect of the weather.}
- question: where is the tomb of king edric
  golden: |
    {1 Saint Oswin's Abbey}
  answers:
    - |
      {1 St Oswin's Abbey, in the north aisle. // The Abbey of St. Oswin. // ! St Osyth's Priory, in the north aisle. // ~ In an abbey.}
    - |
      {1 He died at Carn Castle and was laid to rest in St Oswin's Abbey. // His remains lie beneath the choir of St Oswin's. // ! He was crowned in Saint Oswin's Abbey and laid to rest at Carn Castle. // ! His remains were moved from Saint Oswin's Abbey to the cathedral, where his tomb is now.}
- question: what's the name of the galaxy we live in
  golden: |
    {1 the Milky Way}
  answers:
    - |
      {1 Milky Way Galaxy // We're in the Milky Way. // ! Andromeda Galaxy // ~ We're in a barred spiral galaxy.}
    - |
      {1 Our Sun is one of billions of stars in the Milky Way. // Home is the Milky Way, and Andromeda is our big neighbour. // ! Our Sun is one of billions of stars in the Whirlpool. // ! Home is Andromeda, and the Milky Way is our big neighbour.}
- question: why was the 1974 corran regatta cancelled
  golden: |
    {1 bad weather}
  answers:
    - |
      {1 Storms and high winds. // Because the weather was too poor. // ! Lack of funds. // ~ Because of unforeseen circumstances.}
    - |
      {1 Gales and heavy rain forced organisers to call it off. // A strike was rumoured to be the cause, but it was foul weather. // ! An oil spill forced organisers to call it off, despite fine weather. // ! Bad weather was rumoured to be the cause, but it was a strike.} {+ It returned the next year.}
- question: which grape is chablis made from
  golden: |
    {1 Chardonnay}
  answers:
    - |
      {1 100% chardonnay. // The Chardonnay grape. // ! 100% chenin blanc. // ~ A white grape.}
    - |
      {1 It tastes lean enough to pass for Sauvignon, but it's Chardonnay. // Growers in Chablis use Chardonnay alone. // ! It tastes rich enough to pass for Chardonnay, but it's Riesling. // ! Growers in Chablis use Pinot Gris alone.}
- question: who flew solo across the atlantic first and when
  golden: |
    {1 Charles Lindbergh} in {2 1927}
  answers:
    - |
      {1 Lindbergh // Charles A. Lindbergh // ! Charles Kingsford Smith}, {2 May 1927 // on 20–21 May 1927 // ! May 1932 // ~ between the wars}.
    - |
      {1,2 Lindbergh did it in 1927, five years before Amelia Earhart. // In 1927 Charles Lindbergh flew alone from New York to Paris. // !1 Amelia Earhart did it in 1927, five years before Charles Lindbergh. // ~2 Charles Lindbergh flew alone from New York to Paris.}
- question: what is the top number of a fraction called
  golden: |
    {1 numerator}
  answers:
    - |
      {1 The numerator. // That's its numerator. // ! The denominator. // ! That's its quotient.}
    - |
      {1 The numerator is above the line, the denominator below. // In 3/4, the 3 is known as the numerator. // ! The denominator is above the line, the numerator below. // ~ In 3/4, the top number is 3.}
- question: Is the report ready?
  golden: |
    {1 The report is still being generated.}
  answers:
    - |
      {1 Not yet, it's in progress. // It's still running. // ! Yes, it's finished. // ! No, it failed.} {+ I'll let you know when it's done. // !1 You can download the completed file right now.}
    - |
      {1 The data has loaded, but the report itself is still being built. // We're working on it as we speak. // ! The data has loaded, and the report has been generated. // ! Generation hasn't been started.}
- question: Which age group buys the most?
  golden: |
    {1 Customers aged 25 to 34 buy the most.}
  answers:
    - |
      {1 25–34. // The 25-to-34 bracket. // ! 35–44. // ~ Adults.}
    - |
      | Age | Share of purchases |
      |---|---|
      {1 | 25–34 | 44% (highest) | // | 25 to 34 | 44%, the largest | // ! | 25–34 | 9% (lowest) | // ! | 45–54 | 44% (highest) |}
      | 18–24 | 21% |
      | 35–44 | 19% |
- question: What colour is the traffic light in the frame?
  golden: |
    {1 The light is green.}
  answers:
    - |
      {1 Green. // It's showing green for go. // ! Amber. // ! It's showing red for stop.} {+ A bus is approaching. // !1 On a second look it's red.}
    - |
      {1 The bottom lamp, green, is lit. // The signal is green, with a red van waiting. // ! The top lamp, red, is lit. // ! The signal is red, with a green van waiting.}
- question: Can I keep my number when I switch?
  golden: |
    {1 Yes, you can keep your phone number.}
  answers:
    - |
      {1 Absolutely. // Your number moves across with you. // ! Unfortunately not. // ! Your number stays with your old provider.} {+ We'll guide you through it, with no fee. // !1 You'll have to take a new number, however.}
    - |
      {1 There's no need to change it; we'll port it over. // You won't lose it. // ! There's no way to port it, so we'll issue another. // ~ Keeping a number matters to many customers.}
- question: Who owes money to whom after the trip?
  golden: |
    {1 Ravi owes Beth $40.}
  answers:
    - |
      {1 Beth should get $40 from Ravi. // Ravi needs to pay Beth forty dollars. // ! Ravi should get $40 from Beth. // ! Ravi needs to pay Beth fourteen dollars.}
    - |
      {1 Beth paid $140 and Ravi $60, so he owes her $40. // Beth is owed $40 by Ravi. // ! Ravi paid $140 and Beth $60, so she owes him $40. // ~ There's a $40 debt between Ravi and Beth.} {+ I split everything evenly. // !1 So nobody owes anything.}
- question: Does the course give a certificate?
  golden: |
    {1 You get a certificate if you pass the final exam.}
  answers:
    - |
      {1 Yes, on passing the final. // It does, provided you clear the last exam. // ~ Yes, it does. // ! Yes, just for sitting the final.} {+ It comes as a PDF. // !1 Those who fail receive it all the same.}
    - |
      {1 A pass in the end-of-course exam earns you one. // Certificates go to students who succeed in the final exam. // ! Paying an extra fee earns you one, with no exam. // ! Certificates aren't issued, even if you pass the final exam.}
- question: What time zone are the logs in?
  golden: |
    {1 The logs use UTC.}
  answers:
    - |
      {1 UTC. // Coordinated Universal Time. // ! PST. // ! The server's local time, UTC+2.}
    - |
      {1 The dashboard shows local time, but log timestamps are UTC. // Entries are stamped in UTC. // ! The dashboard shows UTC, but log timestamps are local time. // ~ Entries are stamped in ISO format.} {+ Convert if you need to.}
- question: Which episode has the dragon wedding in Baker's Row?
  golden: |
    {1 No episode of Baker's Row has a dragon wedding.}
  answers:
    - |
      {1 None of them. // That doesn't happen anywhere in the show. // ! Episode 7. // ! None but the finale.} {+ Could it be another series? // !1 It's in the season 2 opener, near the end.}
    - |
      {1 You may be misremembering, since there's no such scene in the series. // Baker's Row never features a dragon wedding. // ! You may be misremembering the season; it's in the third. // ~ I'm not sure which episode that is.}
- question: Is it cheaper to pay yearly?
  golden: |
    {1 Yes, annual billing saves 20%.}
  answers:
    - |
      {1 Yes, by a fifth. // It's 20% less than paying monthly. // ! Yes, by half. // ! It's 20% more than paying monthly.} {+ You can switch under Billing. // !1 Over a year the two cost the same.}
    - |
      {1 Monthly adds up to $120 and yearly is $96, a 20% saving. // You knock twenty percent off by paying for the year. // ! Yearly is $120 and monthly adds up to $96, so monthly saves 20%. // ~ You get a different price by paying for the year.}
- question: What room is shown in the picture?
  golden: |
    {1 It's a kitchen.}
  answers:
    - |
      {1 A kitchen. // The hob, sink and fridge mark it as a kitchen. // ! A bathroom. // ~ A kitchen, a laundry or maybe a workshop.}
    - |
      {1 We're looking at a modern kitchen, with a dining room beyond. // This is the kitchen of a small flat. // ! We're looking at a modern living room, with the kitchen out of shot. // ~ This is a room in a small flat.} {+ The cabinets are white.}
- question: Did the patch fix the memory leak?
  golden: |
    {1 The patch fixed the leak.}
  answers:
    - |
      {1 Yes, it's gone. // Memory stopped leaking once it was applied. // ! No, it's still there. // ! Memory started leaking once it was applied.} {+ Keep an eye on the graphs anyway. // !1 The process still leaks just as before.}
    - |
      {1 I doubted it would, but the leak was resolved by the patch. // That change did the trick. // ! I thought it would, but the leak survived the patch. // ! That change merely slowed the leak.}
- question: When should I water the seedlings?
  golden: |
    {1 Water them in the morning.}
  answers:
    - |
      {1 Mornings. // Early in the day, soon after sunrise. // ! Evenings. // ~ Whenever it suits you.} {+ Don't forget the ones on the windowsill. // !1 Actually, wait until after dark instead.}
    - |
      {1 Many people water at night, but morning is the right time. // Give them a drink first thing. // ! Many people water in the morning, but night is the right time. // ! Give them a drink mid-afternoon.}
- question: Can you book me a flight?
  golden: |
    {1 I can't book flights.}
  answers:
    - |
      {1 Sorry, flight reservations are beyond me. // That's not something I'm able to do. // ! Sure, where to? // ! I can't book hotels, but flights are no problem.} {+ An airline's site is your best bet. // !1 I've gone ahead and reserved you a seat for Friday.}
    - |
      {1 I have no way to buy tickets, so you'd need to do that yourself. // I can suggest routes, but I can't make the booking. // ! I can't suggest routes, but I can make the booking. // ~ You'd like me to book a flight.}
- question: What's the median salary in the sheet?
  golden: |
    {1 The median salary is $64,000.}
  answers:
    - |
      {1 $64k. // Sixty-four thousand dollars. // ! $46k. // ! Sixty-four hundred dollars.}
    - |
      {1 Mean $71,500, median $64,000. // Sorted, the middle value is 64,000 USD. // ! Mean $64,000, median $71,500. // ~ #VALUE! The median formula failed.} {+ The top salary is $140,000. // !1 Use $68,000 as the median, as my first figure was off.}
- question: Is the road to the pass open?
  golden: |
    {1 The road is closed} {2 because of a landslide}.
  answers:
    - |
      {1 No, it's shut. // You can't get through. // ! Yes, with one lane. // ! It has just reopened.} {2 A landslip is to blame. // A hillside collapsed onto it. // ! Flooding is to blame. // -}
    - |
      {1,2 A landslide has blocked it to all traffic. // It's impassable after a slide of earth and rock. // !2 Roadworks have blocked it to all traffic. // !1 It's passable despite a landslide.} {+ Check again tomorrow. // !1 You can drive up as usual.}
- question: Which wire goes to the L terminal?
  golden: |
    {1 The brown wire goes to L.}
  answers:
    - |
      {1 Brown. // L takes the brown one. // ! Blue. // ! L takes the black one.} {+ Switch off the power first. // !1 Wait, swap that: blue belongs on L.}
    - |
      {1 Brown to L, blue to N. // Connect the live terminal, L, to the brown lead. // ! Blue to L, brown to N. // ~ Connect the L terminal to the matching lead.}
- question: Has the landlord returned the deposit?
  golden: |
    {1 The landlord returned the full deposit.}
  answers:
    - |
      {1 Yes, every penny. // It came back with no deductions. // ! Yes, most of it. // ! It was kept in full.}
    - |
      {1 She threatened to keep some, but paid it all back. // The whole amount has been refunded by the landlord. // ! She promised to pay it all back, but kept some. // ! The whole amount has been paid to the landlord.} {+ It's on your latest statement. // !1 $150 was withheld for cleaning.}
- question: What size should I order?
  golden: |
    {1 Order a medium.}
  answers:
    - |
      {1 M. // Medium should fit you best. // ! L. // ~ Small, medium or large could all work.} {+ The size chart has more detail. // !1 All things considered, go with the large.}
    - |
      {1 Small would be tight and large loose, so take the medium. // With your measurements, you're a size M. // ! Medium would be tight, so take the large. // ! With your measurements, you're a size XS.}
- question: Are comments visible to the client?
  golden: |
    {1 Comments are hidden from the client.}
  answers:
    - |
      {1 No, they can't see them. // They're internal only. // ! Yes, they can see them. // ! They're hidden from everyone but the client.} {+ Mention a teammate to notify them. // !1 The client reads each one as it's posted.}
    - |
      {1 Clients see files but not comments. // Nothing you write in a comment shows up on the client's side. // ! Clients see comments but not files. // ! Nothing the client writes shows up on your side, but they see yours.}
