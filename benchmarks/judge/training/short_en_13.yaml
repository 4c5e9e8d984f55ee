- question: who was the first man in space
  golden: |
    {1 Yuri Gagarin}
  answers:
    - |
      {1 Yury Alekseyevich Gagarin // Cosmonaut Gagarin. // ! Yuri Andropov // ~ A Soviet cosmonaut.}
    - |
      The space race reached a turning point in 1961. {1 Alan Shepard flew in May, but Iurii Gagarin had beaten him by three weeks. // On 12 April, Gagarin became the first human to leave the atmosphere. // ! Yuri Gagarin flew in May, but Alan Shepard had beaten him by three weeks. // ! Gherman Titov became the first human to leave the atmosphere, with Yuri Gagarin as backup.} Eight years later people reached the Moon.
- question: what spice comes from the crocus flower
  golden: |
    {1 saffron}
  answers:
    - |
      {1 Saffron threads. // That'd be saffron. // ! Safflower. // ! That'd be sumac.}
    - |
      {1 The dried stigmas are sold as saffron. // Crocus sativus gives us saffron, the costliest spice by weight. // ! The dried stigmas are sold as turmeric, a cheap stand-in for saffron. // ~ Crocus sativus gives us the costliest spice by weight.}
- question: when did the mayor of dunwick resign
  golden: |
    {1 11 February 2020}
  answers:
    - |
      {1 Feb 11, 2020 // On Tuesday the 11th of February, 2020. // ! Feb 21, 2020 // ~ Before the end of her term.}
    - |
      {1 She stepped down on February 11, 2020, and a successor was sworn in on March 2. // Her resignation came on 2020-02-11. // ! She stepped down on January 6, 2020, and a successor was sworn in on 11 February 2020. // ~ I found reports of her election but none giving a resignation date.}
- question: what is the smallest prime number
  golden: |
    {1 2}
  answers:
    - |
      {1 Two. // 2, the only even one. // ! One. // ! 3, since 2 is even.}
    - |
      {1 Since 1 doesn't count as prime, the first is 2. // The primes begin 2, 3, 5, 7, so two. // ! Since 2 doesn't count as prime, the first is 3. // ~ It's 1 or 2, depending on whom you ask.}
- question: which sea lies between italy and croatia
  golden: |
    {1 Adriatic Sea}
  answers:
    - |
      {1 The Adriatic. // The Adriatic, an arm of the Mediterranean. // ! The Aegean. // ! The Tyrrhenian, an arm of the Mediterranean.}
    - |
      {1 The two countries face each other across the Adriatic. // Ferries from Ancona to Split cross the Adriatic Sea. // ! The two countries face each other across the Ionian, south of the Adriatic Sea. // ~ Ferries from Ancona to Split cross a narrow sea.}
- question: who is the father of rosa's baby in county ward
  golden: |
    {1 Marcus Bell}
  answers:
    - |
      {1 Marcus. // Dr. Bell is the dad. // ! Martin. // ! Dr. Hale is the dad.}
    - |
      {1 Everyone assumes it's Owen, until a DNA test points to Marcus Bell. // The child turns out to be Marcus's. // ! Everyone assumes it's Marcus Bell, until a DNA test points to Owen. // ! The child is delivered by Marcus Bell and turns out to be Owen's.} {+ The reveal comes in season four.}
- question: what is the main language of austria
  golden: |
    {1 German}
  answers:
    - |
      {1 Austrian German. // Deutsch, i.e. German. // ! Dutch. // ! Australian English.}
    - |
      {1 Nearly everyone there speaks German. // There's no separate Austrian language; the official one is German. // ! Nearly everyone there speaks Hungarian, and a few speak German. // ~ The official one is shared with several neighbours.}
- question: what was the ship that took the pilgrims to america
  golden: |
    {1 the Mayflower}
  answers:
    - |
      {1 Mayflower // They sailed on the *Mayflower* in 1620. // ! Mary Rose // ! They sailed on the *Santa Maria* in 1620.}
    - |
      {1 The Speedwell leaked, so they all crossed on the Mayflower. // The Mayflower carried them from Plymouth to Cape Cod. // ! The Mayflower leaked, so they all crossed on the Speedwell. // ~ A small merchant ship carried them from Plymouth to Cape Cod.}
- question: how many moons does mars have
  golden: |
    {1 two}
  answers:
    - |
      {1 2 // A pair: Phobos and Deimos. // ! 4 // ! Just one: Phobos.}
    - |
      {1 Earth has one, Mars two and Venus none. // Mars is orbited by 2 small moons. // ! Earth has one, Venus two and Mars none. // ~ Mars is orbited by small, lumpy moons.}
- question: what gland regulates metabolism in the neck
  golden: |
    {1 thyroid gland}
  answers:
    - |
      {1 Thyroid. // Your thyroid. // ! Thymus. // ! Your parotid.}
    - |
      {1 The butterfly-shaped thyroid sets your metabolic rate. // It's the thyroid, which takes its cue from the pituitary. // ! The butterfly-shaped pineal sets your metabolic rate. // ! It's the parathyroid, which sits behind the thyroid gland.}
- question: who painted the starry night
  golden: |
    {1 Vincent van Gogh}
  answers:
    - |
      {1 Van Gogh // Vincent Van Gogh, in June 1889. // ! Van Dyck // ! Theo van Gogh, in June 1889.}
    - |
      {1 Van Gogh made it during his stay at Saint-Rémy. // It is one of Vincent Willem van Gogh's best-loved canvases. // ! Gauguin made it during his stay with Vincent van Gogh. // ~ It is one of the best-loved Post-Impressionist canvases.} {+ You can see it at MoMA.}
- question: what was port ansel's main export in the 1800s
  golden: |
    {1 timber}
  answers:
    - |
      {1 Lumber. // Wood, mostly pine. // ! Tin. // ~ Raw materials.}
    - |
      {1 The port shipped out logs and planks above all, and brought in coal. // Its export trade rested chiefly on timber. // ! The port shipped out coal above all, and brought in timber. // ! Its export trade rested chiefly on wool, carried in timber ships.}
- question: which country did the us buy alaska from
  golden: |
    {1 Russia}
  answers:
    - |
      {1 The Russian Empire. // From the Russians, in 1867. // ! Prussia. // ! From the Canadians, in 1867.}
    - |
      {1 Russia sold it for $7.2 million. // The seller was Tsar Alexander II's Russia. // ! Britain sold it, to keep it from Russia. // ~ The seller was an empire short of cash.} {+ Critics called the deal Seward's Folly.}
- question: what do you call a word that reads the same backwards
  golden: |
    {1 palindrome}
  answers:
    - |
      {1 A palindrome, like "level". // It's palindromic. // ! An anagram, like "level". // ! It's a pangram.}
    - |
      {1 Words such as "kayak" and "noon" are palindromes. // The term you want is palindrome. // ! Words such as "kayak" and "noon" are homophones. // ~ Examples are "kayak" and "noon".}
- question: where is the 2031 world puzzle congress being held
  golden: |
    {1 Tallinn}
  answers:
    - |
      {1 Tallinn, Estonia // In Estonia's capital, Tallinn. // ! Turin, Italy // ~ In one of the Baltic states.}
    - |
      {1 Tallinn was picked over Porto and Kraków. // Delegates will gather in Tallinn. // ! Porto was picked over Tallinn and Kraków. // ~ The shortlist was Porto, Tallinn and Kraków.}
- question: Did my transfer go through?
  golden: |
    {1 The transfer is still pending.}
  answers:
    - |
      {1 Not yet; it's being processed. // It's waiting to clear. // ! Yes; it's been processed. // ! It was rejected.} {+ There's no need to send it again. // !1 The recipient already has the money.}
    - |
      {1 The app may make it look finished, but it hasn't completed yet. // Status: pending. // ! The app may show it as pending, but it has completed. // ! Status: reversed.}
- question: Which country do most of our users come from?
  golden: |
    {1 Most users are in Germany.}
  answers:
    - |
      {1 Germany. // The majority are German-based. // ! Georgia. // ! A small minority are in Germany.}
    - |
      {1 Germany 54%, France 21%, Spain 9%. // France is growing fastest, but Germany has the bulk of your users. // ! France 54%, Germany 21%, Spain 9%. // ! Germany is growing fastest, but France has the bulk of your users.} {+ Location is based on IP address.}
- question: Which side of the image is the tree on?
  golden: |
    {1 The tree is on the right.}
  answers:
    - |
      {1 Right. // The right-hand side. // ! Left. // ! Right in the centre.}
    - |
      {1 A barn fills the left, and the tree stands on the opposite side. // You'll see it toward the right edge. // ! A barn fills the right, and the tree stands on the opposite side. // ~ You'll see it toward one edge.} {+ It looks like an oak.}
- question: Do you deliver on Sundays?
  golden: |
    {1 Yes, we deliver on Sundays.}
  answers:
    - |
      {1 We do. // Our vans run seven days a week. // ! We don't. // ! Our vans run Monday to Saturday.} {+ Don't forget to pick a slot. // !1 Weekend orders wait until Monday, as no drivers work Sundays.}
    - |
      {1 Sunday is a normal delivery day for us. // You can have your order brought on a Sunday. // ! Sunday is our one day without deliveries. // ~ You can place your order on a Sunday.}
- question: Who replaced whom as treasurer?
  golden: |
    {1 Olga replaced Dmitri.}
  answers:
    - |
      {1 Dmitri was succeeded by Olga. // Olga took over from Dmitri. // ! Olga was succeeded by Dmitri. // ! Dmitri took over from Olga.}
    - |
      {1 Dmitri stepped down and Olga stepped in. // Olga's predecessor was Dmitri. // ! Olga stepped down and Dmitri stepped in. // ! Olga's deputy was Dmitri.} {+ It's recorded in the minutes.}
- question: How many calories are in one bar?
  golden: |
    {1 One bar has 190 calories.}
  answers:
    - |
      {1 190 kcal. // A hundred and ninety. // ! 190 kJ. // ! A hundred and nineteen.} {+ The mini has 80. // !1 That's for half a bar, so a whole one is 380.}
    - |
      {1 At 380 per 100 g, a 50 g bar has 190. // Each bar gives you 190 calories. // ! At 190 per 100 g, a 50 g bar has 95. // ! Each box gives you 190 calories.}
- question: What's the cheat code for infinite gold in Mossvale?
  golden: |
    {1 Mossvale has no cheat codes.}
  answers:
    - |
      {1 There aren't any cheats in that game. // The developers never put codes in. // ! Type GOLDRUSH on the pause screen. // ! There aren't any for health, but GOLD99 works.} {+ Fishing is a good way to earn. // !1 Enter "midas" in the console for unlimited coins.}
    - |
      {1 The lists you see online are fake; Mossvale doesn't support cheat codes. // No code exists, for gold or anything else. // ! The lists you see online are outdated; the current code is RICHES. // ~ No code comes to mind right now.}
- question: Is the invoice overdue?
  golden: |
    {1 The invoice is 12 days overdue.}
  answers:
    - |
      {1 Yes, by twelve days. // It should have been paid 12 days ago. // ! Yes, by twelve weeks. // ! It should be paid 12 days from now.}
    - |
      {1 It was due on the 3rd and today is the 15th, so it's 12 days late. // Payment is 12 days past due. // ! It's due on the 15th and today is the 3rd, so there are 12 days left. // ! Payment arrived 12 days early.} {+ Shall I send a reminder? // !1 So it's not late yet.}
- question: Can I wash this jumper in the machine?
  golden: |
    {1 No, it must be washed by hand.}
  answers:
    - |
      {1 It's hand-wash only. // Keep it out of the machine and do it in the sink. // ! It's dry-clean only. // ! Yes, there's no need to do it by hand.} {+ Dry it flat. // !1 A normal machine cycle is fine too.}
    - |
      {1 The machine would ruin it, so hand washing is a must. // No, you'll have to launder it manually. // ! Hand washing would stretch it, so use the machine. // ~ You'll have to follow the care label.}
- question: Which variant won the A/B test?
  golden: |
    {1 Variant B won.}
  answers:
    - |
      {1 B. // A lost to B. // ! A. // ! B lost to A.} {+ I can share the raw numbers. // !1 So we should ship the winner, A.}
    - |
      {1 A converted at 2.1% and B at 2.9%, making B the winner. // A led in week one, but B finished ahead. // ! B converted at 2.1% and A at 2.9%, making A the winner. // ! B led in week one, but the result was inconclusive.}
- question: Where's the nearest cash machine?
  golden: |
    {1 There's an ATM in the lobby.}
  answers:
    - |
      {1 In the lobby. // You can get cash from the machine in the foyer. // ! In the basement. // ! There's none in the lobby, so try the high street.}
    - |
      {1 No need to go outside; the lobby has one. // The closest cashpoint is in our lobby, by the lifts. // ! You'll need to go outside; the lobby's was removed. // ~ The closest cashpoint isn't far.} {+ Have a good evening.}
- question: Identify the person in this photo.
  golden: |
    {1 I don't identify people from their faces.}
  answers:
    - |
      {1 Sorry, I won't name someone based on how they look. // Recognising faces isn't something I do. // ! That's Laura Benn. // ! I don't usually, but that's Laura Benn.} {+ I can describe the scene instead. // !1 From the face, though, it's clearly Senator Holt.}
    - |
      I can see a man in a grey suit. {1 I'm not going to say who he is from his features. // Putting a name to a face is something I decline to do. // ! His features tell me he's Victor Lang. // ! I'll run face matching and give you his name.}
- question: What's the PIN limit before the card is blocked?
  golden: |
    {1 The card is blocked after three wrong PINs.}
  answers:
    - |
      {1 Three tries. // The third wrong attempt locks it. // ! Five tries. // ! The first wrong attempt locks it.} {+ You can view your PIN in the app. // !1 You can keep guessing as often as you like.}
    - |
      {1 Get the PIN wrong 3 times and we freeze the card. // Two mistakes are okay, but a third blocks it. // ! Get the PIN wrong and we freeze the card for three days. // ~ Too many mistakes will block it.}
- question: Is the meeting before or after lunch?
  golden: |
    {1 The meeting is before lunch.}
  answers:
    - |
      {1 Before. // Lunch follows the meeting. // ! After. // ! The meeting follows lunch.}
    - |
      {1 You meet at 10:30 and eat at 12:30. // It'll be over by the time you break for lunch. // ! You eat at 12:30 and meet at 14:30. // ! It'll be held over lunch.} {+ Don't forget the slides.}
- question: What's using the most disk space?
  golden: |
    {1 Log files take up the most space.}
  answers:
    - |
      {1 The logs. // `/var/log`, your log files, at 61 GB. // ! The backups. // ~ Could be logs, caches or images.}
    - |
      {1 I assumed Docker images, but logs are the biggest consumer. // Logs 61 GB, database 20 GB, cache 4 GB. // ! I assumed log files, but Docker images are the biggest consumer. // ! Database 61 GB, logs 20 GB, cache 4 GB.} {+ Want me to suggest a clean-up?}
- question: Can I check in early?
  golden: |
    {1 Early check-in is possible if a room is ready.}
  answers:
    - |
      {1 Yes, subject to a room being ready. // If we have a room prepared, sure. // ~ Yes, you can. // ! Yes, it's guaranteed.} {+ Just ask at the desk. // !1 We promise you a room whenever you turn up.}
    - |
      {1 It depends on whether housekeeping has a room done; if so, you can. // We'll let you in ahead of time when a room is available. // ! We can't let you in ahead of time, even when a room is ready. // ! It depends on whether you're a Gold member.}
- question: What's the sum of the amounts column?
  golden: |
    {1 The amounts add up to 1,275.}
  answers:
    - |
      {1 1275 // 500 + 425 + 350 = 1,275 // ! 1725 // ! 500 + 425 + 350 = 1,175} {+ The average is 425. // !1 Total: 1,300.}
    - |
      {1 The footer says 1,200, but that's stale; the real sum is 1,275. // They total one thousand two hundred and seventy-five. // ! The footer says 1,275, but that's stale; the real sum is 1,200. // ~ Use =SUM(B2:B4) to get the total.}
- question: Is the child in the picture asleep?
  golden: |
    {1 Yes, the child is sleeping.}
  answers:
    - |
      {1 Yes, fast asleep. // The little one is napping. // ! No, wide awake. // ! The little one is sweeping.}
    - |
      {1 The child has dozed off, while the father reads. // Eyes shut and tucked in: asleep, yes. // ! The father has dozed off, while the child reads. // ~ The child is lying on a bed.}
