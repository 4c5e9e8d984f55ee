- question: who led the salt march in india
  golden: |
    {1 Mohandas Gandhi}
  answers:
    - |
      {1 Mahatma Gandhi // M. K. Gandhi // ! Indira Gandhi // ! Rajiv Gandhi}
    - |
      The march protested against the British salt monopoly. {1 Gandhi walked at its head for 24 days. // It was led by Mahatma Gandhi, and Sarojini Naidu joined him. // ! Nehru walked at its head while Gandhi was in prison. // ~ It was led by a famous independence campaigner.} It ended on the coast at Dandi.
- question: what is the largest moon of saturn
  golden: |
    {1 Titan}
  answers:
    - |
      {1 That's Titan. // Titan, discovered by Huygens. // ! That's Triton. // ! Titania, discovered by Herschel.}
    - |
      {1 Rhea is a distant second to Titan. // Of Saturn's many satellites, Titan is by far the biggest. // ! Titan is a distant second to Rhea. // ~ Saturn's moons include Titan, Rhea, Enceladus and Iapetus.}
- question: when did the ellery line close to passengers
  golden: |
    {1 1964}
  answers:
    - |
      {1 On 7 September 1964. // Spring timetables in 1964 were its last; it shut that year. // ! On 7 September 1946. // ~ During the era of railway cuts.}
    - |
      {1 Passenger trains ended in 1964, though freight went on until 1971. // The last travellers rode it in 1964. // ! Freight ended in 1964, though passenger trains went on until 1971. // ! The first travellers rode it in 1964.} {+ The trackbed is now a cycle path.}
- question: what nut is marzipan made from
  golden: |
    {1 almonds}
  answers:
    - |
      {1 The almond. // Ground sweet almonds. // ! The hazelnut. // ~ Ground nuts and sugar.}
    - |
      {1 It's a paste of almond meal and sugar. // Real marzipan uses almonds, whereas persipan uses apricot kernels. // ! It's a paste of cashews and sugar, shaped to look like almonds. // ! Real marzipan uses apricot kernels, whereas persipan uses almonds.}
- question: where is the great barrier reef
  golden: |
    {1 off the coast of Queensland}
  answers:
    - |
      {1 In the Coral Sea, off Queensland, Australia. // Along Queensland's shore. // ! Off Western Australia. // ~ In the ocean.}
    - |
      It's the world's largest coral system. {1 It runs for 2,300 km beside the Queensland coast. // You'll find it offshore from the Australian state of Queensland. // ! It runs for 2,300 km beside the Tasmanian coast. // ! You'll find it offshore from Queenstown, New Zealand.}
- question: who is hamlet's mother
  golden: |
    {1 Gertrude}
  answers:
    - |
      {1 Queen Gertrude of Denmark // Her name is Gertrude. // ! Queen Goneril // ~ The Queen}
    - |
      {1 Hamlet is the son of Gertrude, who marries Claudius. // Ophelia is his love, and Gertrude his mother. // ! Hamlet is the son of Cordelia and the nephew of Gertrude. // ! Gertrude is his love, and Ophelia his mother.}
- question: what is the unit of electrical resistance
  golden: |
    {1 ohm}
  answers:
    - |
      {1 Ohms (Ω). // The ohm, named for Georg Ohm. // ! Amperes (A). // ! The mho, ohm spelled backwards.}
    - |
      {1 Voltage is in volts, current in amps and resistance in ohms. // Resistance is measured in ohms. // ! Voltage is in volts, current in ohms and resistance in watts. // ! By Ohm's law, resistance is measured in farads.}
- question: what sport is played at wimbledon
  golden: |
    {1 tennis}
  answers:
    - |
      {1 Lawn tennis. // Tennis, on grass. // ! Table tennis. // ~ A racket sport.}
    - |
      {1 Wimbledon hosts the oldest tennis tournament in the world. // The club began with croquet, but the championships are tennis. // ! Wimbledon hosts the oldest golf tournament in the world. // ! The club began with tennis, but the championships are badminton.} {+ Players must wear white.}
- question: how many chambers does the human heart have
  golden: |
    {1 4}
  answers:
    - |
      {1 Four. // Two atria and two ventricles, four in total. // ! Two. // ! Two atria and one ventricle, three in total.}
    - |
      {1 A frog's heart has three, but ours has four. // It is a four-chambered pump. // ! It has four valves and six chambers. // ~ It is a pump divided into several chambers.} {+ It beats about 100,000 times a day.}
- question: who sings the theme song for night ferry
  golden: |
    {1 The Low Tides}
  answers:
    - |
      {1 Low Tides // An indie band called the Low Tides. // ! High Tides // ~ An indie band from Glasgow.}
    - |
      {1 It was written by Ana Brel and is performed by The Low Tides. // The Low Tides recorded the opening song. // ! It was written by The Low Tides and is performed by Ana Brel. // ~ Based on the passages given, I can't tell who sings it.} {+ The single reached number 12.}
- question: what was the ancient egyptian writing system called
  golden: |
    {1 hieroglyphics}
  answers:
    - |
      {1 Hieroglyphs. // Egyptian hieroglyphic script. // ! Cuneiform. // ~ Picture writing of some sort.}
    - |
      {1 Sumerians used cuneiform, and Egyptians used hieroglyphs. // Monuments were carved in hieroglyphic writing. // ! Sumerians used hieroglyphics, and Egyptians used cuneiform. // ! Monuments were carved in runes.} {+ The Rosetta Stone was the key to reading it.}
- question: which country has a maple leaf on its flag
  golden: |
    {1 Canada}
  answers:
    - |
      {1 It's the Canadian flag. // Canada, since 1965. // ! It's the Lebanese flag. // ~ A North American one.} {+ The leaf has eleven points. // !1 No, hang on, it's Norway.}
    - |
      {1 Lebanon's shows a cedar; the maple leaf is Canada's. // A red maple leaf sits at the centre of Canada's flag. // ! Canada's shows a cedar; the maple leaf is Lebanon's. // ! A red maple leaf sits at the centre of Cameroon's flag.}
- question: what is the fear of spiders called
  golden: |
    {1 Arachnophobia}
  answers:
    - |
      {1 arachnophobia // You'd be called arachnophobic; the fear is arachnophobia. // ! agoraphobia // ! acrophobia}
    - |
      {1 The clinical word is arachnophobia, from the Greek for spider. // It's known as arachnophobia and is very common. // ~ It's a specific phobia and is very common. // ! The clinical word is ophidiophobia; arachnophobia concerns snakes.} {+ Exposure therapy often helps.}
- question: who coached the tern bay gulls to their first title
  golden: |
    {1 Robert "Bobby" Kessler}
  answers:
    - |
      {1 Bob Kessler // Coach Kessler // ! Bobby Kestrel // ! Rita Kessler}
    - |
      The Gulls first won the league in 1988. {1 Robert Kessler was in charge that season. // They were coached by Bobby Kessler and captained by Al Moreno. // ! Robert Kessler had been fired, and Don Yates was in charge that season. // ! They were coached by Al Moreno and captained by Bobby Kessler.}
- question: what direction does the sun rise
  golden: |
    {1 east}
  answers:
    - |
      {1 In the east. // On the eastern horizon. // ! In the west. // ~ On the horizon.}
    - |
      {1 It comes up in the east and goes down in the west. // Because of Earth's spin, sunrise is always toward the east. // ! It comes up in the west and goes down in the east. // ! Because Earth spins east, sunrise is always toward the north.}
- question: what treaty ended world war 1 with germany
  golden: |
    {1 Treaty of Versailles}
  answers:
    - |
      {1 Versailles (1919) // The Versailles peace treaty. // ! Verdun (1919) // ! The Treaty of Vienna.}
    - |
      {1 Peace terms were set by the Versailles Treaty, signed in the Hall of Mirrors. // Germany and the Allies signed the Treaty of Versailles in June 1919. // ! Peace terms were set by the Treaty of Trianon, signed at Versailles. // ~ Germany and the Allies signed a treaty in June 1919.} {+ It imposed heavy reparations.}
- question: Is my subscription still active?
  golden: |
    {1 Your subscription has been cancelled.}
  answers:
    - |
      {1 No, it was cancelled. // It's been terminated. // ! Yes, it was renewed. // ! It's been paused.} {+ You can rejoin whenever you like. // !1 The cancellation didn't go through, so you're still subscribed.}
    - |
      {1 Our records show the plan was canceled, so you're no longer a subscriber. // It isn't: a cancellation has gone through. // ! Our records show a payment was canceled, but you're still a subscriber. // ~ I'd need your email address to check that.}
- question: Which supplier is late most often?
  golden: |
    {1 Garnet Metals is late most often.}
  answers:
    - |
      {1 Garnet. // No supplier misses more dates than Garnet Metals. // ! Granite Mills. // ! No supplier misses fewer dates than Garnet Metals.}
    - |
      Late deliveries this year:

      {1 Garnet Metals 14, Ibex 6, Norrow 2. // Ibex 6, Norrow 2, and worst of all Garnet Metals with 14. // ! Ibex 14, Garnet Metals 6, Norrow 2. // ! Garnet Metals 6, Ibex 2, and worst of all Norrow with 14.} {+ Want the detail by month?}
- question: What's the weather like in this picture?
  golden: |
    {1 It is snowing.}
  answers:
    - |
      {1 Snowy, with flakes coming down. // Snow is falling. // ! Rainy, with drops coming down. // ~ It looks chilly.}
    - |
      {1 The white specks aren't dust on the lens; it's falling snow. // People are walking through a snowfall. // ! The white specks aren't snow; it's blossom on a sunny day. // ! People are walking through a sandstorm.} {+ The street lamps are lit.}
- question: Do you charge for a second opinion?
  golden: |
    {1 A second opinion costs $75.}
  answers:
    - |
      {1 Yes, $75. // It's seventy-five dollars. // ! No, it's free. // ~ Yes, there's a fee.} {+ There's no booking fee. // !1 We never actually bill for it.}
    - |
      {1 A first visit is $120, and a second opinion $75. // You'd pay 75 USD for that. // ! A first visit is $75, and a second opinion $120. // ! You'd get $75 off for that.} {+ Bring any earlier scans. // ! A $40 records charge is added on top.}
- question: Which task blocks which?
  golden: |
    {1 The design task blocks the build task.}
  answers:
    - |
      {1 Build is blocked by design. // Build can't start until design is done. // ! Design is blocked by build. // ! Design can't start until build is done.}
    - |
      {1 Build depends on design. // Design is the blocker, and build is waiting on it. // ! Design depends on build. // ! Neither is a blocker; they run in parallel.} {+ You can see this in the timeline view.}
- question: Can I use the voucher online?
  golden: |
    {1 The voucher is valid in store only.}
  answers:
    - |
      {1 No, just in our shops. // You'd have to spend it in person at a branch. // ! Yes, just on our website. // ! You can spend it online or at a branch.} {+ Don't forget to bring it along. // !1 Or enter its code at the web checkout.}
    - |
      {1 The website won't accept it; it works solely at the till. // It's redeemable in physical stores and nowhere else. // ! The till won't accept it; it works solely on the website. // ~ It's redeemable subject to the terms on the back.}
- question: What's the total weight of the shipment?
  golden: |
    {1 The shipment weighs 340 kg.}
  answers:
    - |
      {1 340 kilos. // Four pallets at 85 kg: 340 kg. // ! 340 pounds. // ! Four pallets at 95 kg: 380 kg.} {+ The truck can take 1,000 kg. // !1 Put 430 kg on the form, as that's the true total.}
    - |
      {1 The label says 300 kg, which is wrong; it's 340 kg. // All together it comes to three hundred and forty kilograms. // ! The label says 340 kg, which is wrong; it's 300 kg. // ! Each of the four crates comes to 340 kg.}
- question: How do I export to PowerPoint from the free app?
  golden: |
    {1 The free app cannot export to PowerPoint.}
  answers:
    - |
      {1 You can't on the free version. // PPTX export isn't available without paying. // ! Choose File, Export, PowerPoint. // ~ The free app cannot import from Keynote.} {+ Have a look at the pricing page for other plans. // !1 Tap Share and pick .pptx, which works on the free tier.}
    - |
      {1 That option is missing from the free edition. // Unfortunately free users have no way to save as PowerPoint. // ! That option is under the Share menu in the free edition. // ! Free users can save as PowerPoint, just not as PDF.}
- question: Is the door in the image open or closed?
  golden: |
    {1 The door is open.}
  answers:
    - |
      {1 Open. // It's standing wide open. // ! Shut. // ~ Could be open, could be closed.}
    - |
      {1 The window is closed, but the door isn't. // It has been left open, and you can see the hallway. // ! The window is open, but the door isn't. // ! It has been pulled shut, and an "Open" sign hangs on it.} {+ It's painted green.}
- question: What's the deadline for the grant application?
  golden: |
    {1 Applications are due by March 15.}
  answers:
    - |
      {1 15 March. // Get it in no later than March 15th. // ! 15 May. // ! Get it in no earlier than March 15th.} {+ Don't leave it to the last minute. // !1 You've got until the end of April, really.}
    - |
      {1 The call opens on February 1 and closes on March 15. // The cut-off was extended from March 1 to March 15. // ! The call opens on March 15 and closes on April 30. // ! The cut-off was extended from March 15 to March 31.}
- question: Which stock should I put my savings in?
  golden: |
    {1 I can't give personal investment advice.}
  answers:
    - |
      {1 I'm not able to tell you what to invest in. // Picking stocks for you is outside what I can do. // ! Put it all in Norvane Energy. // ! This isn't advice, but buy Norvane Energy today.} {+ A licensed adviser can help. // !1 If I were you, though, I'd move everything into Teslon shares.}
    - |
      {1 Sorry, recommendations for your own money aren't something I offer. // I have to stay out of individual investing decisions. // ! For your situation, I recommend Halvard Bank shares. // ! I can give personal investment advice, so tell me your budget.}
- question: Did the customer accept the quote?
  golden: |
    {1 The customer rejected the quote.}
  answers:
    - |
      {1 No, they turned it down. // They declined. // ! Yes, they took it. // ! They haven't replied.} {+ I can draft a follow-up. // !1 They ended up signing it as it was.}
    - |
      {1 They seemed keen at first, but said no in the end. // The quote was refused by the client. // ! They said no at first, but agreed in the end. // ! The client's quote was refused by us.}
- question: Which column has missing values?
  golden: |
    {1 The postcode column has missing values.}
  answers:
    - |
      {1 `postcode` // There are nulls in postcode. // ! `post_date` // ! There are nulls in everything but postcode.}
    - |
      {1 Null counts: name 0, email 0, postcode 37. // Name and email are complete, but some postcodes are blank. // ! Null counts: name 0, email 37, postcode 0. // ~ KeyError: 'postcode'} {+ You could drop or fill those rows.}
- question: Can children use the sauna?
  golden: |
    {1 Children may use the sauna only with an adult.}
  answers:
    - |
      {1 Yes, if a grown-up goes in with them. // Not on their own; accompanied, they can. // ~ Yes, kids can use it. // ! No, it's for adults only.} {+ Towels are provided. // !1 It's fine to send them in alone.}
    - |
      {1 Kids are let in provided an adult accompanies them. // They need an adult with them to go in. // ! Kids are let in with or without an adult. // ! They need a note from an adult to go in alone.}
- question: What's 12 squared minus 44?
  golden: |
    {1 The result is 100.}
  answers:
    - |
      {1 144 − 44 = 100 // One hundred. // ! 124 − 44 = 80 // ~ First square 12, then take away 44.} {+ That happens to be a round number. // !1 So I'd answer 110.}
    - |
      Let's work through it. {1 Twelve squared is 144, and taking off 44 leaves a hundred. // We get **100**. // ! Twelve squared is 100, and taking off 44 leaves 56. // ! We get **-100**.}
- question: Is the firmware up to date?
  golden: |
    {1 The firmware is up to date.}
  answers:
    - |
      {1 Yes, you're on the latest. // There's no newer version. // ! No, you're a release behind. // ! There's a newer version.} {+ No action is needed. // !1 Install the pending update to get current.}
    - |
      {1 Installed: 4.2. Latest: 4.2. You're current. // The device already runs the newest release. // ! Installed: 4.1. Latest: 4.2. You're behind. // ~ The device didn't answer the version check.}
- question: Who is Ana to Jorge?
  golden: |
    {1 Ana is Jorge's aunt.}
  answers:
    - |
      {1 His aunt. // Jorge is her nephew. // ! His niece. // ! Jorge is her uncle.}
    - |
      {1 She's his mother's sister, which makes her his aunt. // They look like cousins, but she is his aunt. // ! She's his mother's daughter, which makes her his sister. // ~ They belong to the same family.}
- question: Which platform does the 9:10 to York use?
  golden: |
    {1 It departs from platform 4.}
  answers:
    - |
      {1 Four. // Go to platform 4. // ! Fourteen. // ~ Check the boards for platform 3 or 4.} {+ The 9:25 to Hull goes from 6. // !1 Make your way to platform 7 to board.}
    - |
      {1 09:05 Leeds, plat. 2; 09:10 York, plat. 4. // It leaves from 4 and arrives at York's platform 9. // ! 09:05 Leeds, plat. 4; 09:10 York, plat. 2. // ! It leaves from 9 and arrives at York's platform 4.}
- question: Will deleting the app delete my account?
  golden: |
    {1 Deleting the app does not delete your account.}
  answers:
    - |
      {1 No, the account stays. // Your account survives an uninstall. // ! Yes, the account goes too. // ~ Deleting your account does not delete the app.} {+ Just sign in again if you reinstall. // !1 Your profile is wiped for good once the app is gone.}
    - |
      {1 Many assume it does, but removing the app leaves your account untouched. // Uninstalling only takes the app off your phone; you'll still have an account. // ! Many assume it doesn't, but removing the app closes your account. // ~ Uninstalling takes just a few seconds.}
