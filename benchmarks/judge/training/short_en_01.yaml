- question: who wrote the novel middlemarch
  golden: |
    {1 George Eliot}
  answers:
    - |
      {1 Mary Ann Evans, writing as George Eliot. // It's by Eliot. // ! T. S. Eliot. // ! It's by George Sand.}
    - |
      Middlemarch is a study of life in a provincial English town. {1 George Eliot published it in eight parts. // The book came from the pen of George Eliot, who also wrote Silas Marner. // ! Elizabeth Gaskell, a contemporary of George Eliot, published it in eight parts. // ~ The book came from the pen of a celebrated Victorian woman.} {+ Virginia Woolf admired it greatly.}
- question: when did the berlin wall fall
  golden: |
    {1 1989}
  answers:
    - |
      {1 9 November 1989 // In late 1989. // ! 9 November 1991 // ~ Near the end of the Cold War.}
    - |
      {1 Built in 1961, the wall came down on the night of November 9, 1989. // Crowds broke through in November 1989, after weeks of protest. // ! Although protests began in 1989, the wall stood until March 1992. // ~ The passages I have describe how the wall was built but not when it fell.} {+ Germany was reunified in 1990.}
- question: what is the capital of australia
  golden: |
    {1 Canberra}
  answers:
    - |
      {1 Many people assume Sydney, but it's Canberra. // Canberra, in the Australian Capital Territory. // ! Many people assume Canberra, but it's Sydney. // ~ It's either Canberra or Melbourne.}
    - |
      {1 The federal government sits in **Canberra**. // Australia's capital city is Canberra, a planned inland city. // ! The capital is **Melbourne**, southwest of Canberra. // ! Australia's capital city is Cairns, a planned city.} {+ The country has six states. // !1 Sorry, I mixed that up: the answer is Perth.}
- question: what gas do plants absorb for photosynthesis
  golden: |
    {1 carbon dioxide}
  answers:
    - |
      {1 CO2 // They take in CO₂. // ! Carbon monoxide // ~ They take in a gas from the air.}
    - |
      {1 Leaves draw in carbon dioxide and give off oxygen. // Carbon dioxide enters through tiny pores called stomata and is turned into sugar. // ! Leaves draw in oxygen and give off carbon dioxide. // ! Nitrogen enters through tiny pores called stomata and is turned into sugar.} {+ Sunlight supplies the energy.}
- question: who played forrest gump
  golden: |
    {1 Thomas Jeffrey Hanks}
  answers:
    - |
      {1 Tom Hanks // Hanks did. // ! Tom Hardy // ! Colin Hanks did.}
    - |
      The 1994 film was directed by Robert Zemeckis. {1 Tom Hanks took the title role, with Gary Sinise as Lieutenant Dan. // The lead was Tom Hanks, who won an Oscar for it. // ! Gary Sinise took the title role, with Tom Hanks as Lieutenant Dan. // ! The lead was John Travolta, after Tom Hanks turned it down.}
- question: how many bones are in the adult human body
  golden: |
    {1 206}
  answers:
    - |
      {1 Two hundred and six. // 206 bones // ! Two hundred and sixty. // ~ A couple of hundred or so.}
    - |
      {1 Babies start with about 270, which fuse to leave 206 in adulthood. // A grown person's skeleton typically has 206. // ! Babies start with 206, which fuse to leave 186 in adulthood. // ~ A grown person's skeleton has fewer bones than a baby's.} {+ More than half are in the hands and feet.}
- question: where were the 1992 summer olympics held
  golden: |
    {1 Spain}
  answers:
    - |
      {1 Barcelona, Spain // In the Spanish city of Barcelona. // ! Lisbon, Portugal // ~ In a European city.}
    - |
      {1 Spain hosted them, in Barcelona, four years after Seoul. // Those Games took place in Barcelona, on Spain's Mediterranean coast. // ! France hosted them, having beaten a bid from Spain. // ~ There is no information about the host of those Games.} {+ The 1996 Games went to Atlanta.}
- question: what is the largest organ of the body
  golden: |
    {1 the skin}
  answers:
    - |
      {1 Skin. // Your skin is. // ! The liver. // ! Your spleen is.}
    - |
      {1 That would be the skin, which outweighs even the liver. // The liver is the biggest internal one, but overall the skin takes first place. // ! That would be the liver, which outweighs even the skin. // ~ Candidates include the skin, the liver, the lungs and the gut.} {+ Organs are usually ranked by weight.}
- question: who composed swan lake
  golden: |
    {1 Pyotr Ilyich Tchaikovsky}
  answers:
    - |
      {1 Tchaikovsky // Peter Tschaikowsky // ! Stravinsky // ! Modest Mussorgsky}
    - |
      {1 The score is by P. I. Tchaikovsky. // Russian composer Tchaikovsky wrote the music in 1875–76. // ! The score is by Glazunov, an admirer of Tchaikovsky. // ~ A Russian Romantic composer wrote the music in 1875–76.} It had its premiere at the Bolshoi. {+ Petipa and Ivanov staged the famous revival.}
- question: which planet has the great red spot
  golden: |
    {1 Jupiter}
  answers:
    - |
      {1 It's on Jupiter. // The planet Jupiter. // ! It's on Saturn. // ~ One of the gas giants.} {+ The spot is a huge storm. // !1 On second thought, make that Mars.}
    - |
      The Great Red Spot is a storm wider than Earth. {1 It churns in Jupiter's southern hemisphere. // You'll find it on Jupiter, not on Mars as the colour might suggest. // ! It churns in the atmosphere of Neptune, far beyond Jupiter. // ! You'll find it on Mars, not on Jupiter as is often claimed.}
- question: when was the declaration of independence adopted
  golden: |
    {1 July 4, 1776}
  answers:
    - |
      {1 4 July 1776 // On the Fourth of July, 1776. // ! 4 June 1776 // ~ In the 1770s.}
    - |
      {1 Congress approved the text on July 4th, 1776, though most delegates signed on August 2. // It was adopted in Philadelphia on 1776-07-04. // ! It was drafted on July 4, 1776 and adopted on August 2. // ! It was adopted in Philadelphia on 1776-07-14.} {+ Jefferson was its main author.}
- question: what currency does japan use
  golden: |
    {1 yen}
  answers:
    - |
      {1 The Japanese yen (JPY). // JPY, the yen // ! The yuan (CNY). // ! The won}
    - |
      {1 Prices in Japan are in yen. // You'll pay with yen there, and dollars are rarely accepted. // ! Japan gave up the yen and now uses the ryo. // ~ Japan has its own national currency.} {+ Cash is still common in small shops.}
- question: what do you call an animal that eats both plants and meat
  golden: |
    {1 omnivore}
  answers:
    - |
      {1 An omnivorous animal. // Omnivores. // ! A herbivorous animal. // ! Carnivores.}
    - |
      {1 Herbivores eat plants, carnivores eat meat, and one that eats both is an omnivore. // The term is "omnivore", from the Latin for "all-devouring". // ! Omnivores eat only plants, and one that eats both is a detritivore. // ~ Biologists have a term for this, taken from Latin.} {+ Bears and pigs are examples.}
- question: who discovered penicillin and in what year
  golden: |
    {1 Alexander Fleming}, {2 1928}
  answers:
    - |
      {1 Sir Alexander Fleming // Fleming // ! Ian Fleming // ! Louis Pasteur}, {2 in September 1928 // back in 1928 // ! in 1938}.
    - |
      {1 Scottish bacteriologist Alexander Fleming noticed the mould's effect first. // Credit goes to Fleming, although Florey and Chain later made it a drug. // ! Howard Florey discovered it, and Fleming later made it a drug. // ~ A London bacteriologist noticed the mould's effect first.} {2 The year was 1928. // ~ It was between the wars. // -}
- question: longest river in south america
  golden: |
    {1 Amazon River}
  answers:
    - |
      {1 the Amazon // Río Amazonas (the Amazon) // ! the Orinoco // ~ a river in Brazil}
    - |
      {1 At about 6,400 km, the Amazon is well ahead of the Paraná. // No river on the continent is longer than the Amazon. // ! The Paraná is the longest, well ahead of the Amazon. // ! The Amazon carries the most water, but the longest is the São Francisco.}
- question: what is the hardest natural mineral
  golden: |
    {1 Diamond}
  answers:
    - |
      {1 Diamonds. // Nothing natural beats diamond. // ! Corundum. // ~ Maybe diamond, maybe quartz.}
    - |
      Hardness is measured on the Mohs scale. {1 Diamond tops it at 10. // Corundum scores 9, and only diamond ranks higher. // ! Topaz tops it, just above diamond. // ~ The mineral at the top scores 10.} {+ Talc is the softest.}
- question: Which month had the most orders?
  golden: |
    {1 Orders peaked in April.}
  answers:
    - |
      {1 April. // Your busiest month was April, with 1,204 orders. // ! Orders bottomed out in April. // ! Your busiest month was August, with 1,204 orders.} {+ June was the quietest. // !1 Looking again, May beat every other month.}
    - |
      I ran the query. {1 March had 310 orders, April 455 and May 390, so April comes out on top. // No month saw more orders than April. // ! March had 310 orders, April 355 and May 490, so May comes out on top. // ~ The peak was in April or May.} {+ Would you like a chart?}
- question: How much is my invoice?
  golden: |
    {1 The invoice comes to $58.}
  answers:
    - |
      {1 $58.00 // You owe fifty-eight dollars. // ! $85.00 // ! You are owed fifty-eight dollars.} {+ Don't forget that you can pay online. // !1 The amount you actually have to pay is $64.}
    - |
      {1 The plan is $50 and tax is $8, which makes $58. // It was first shown as $62, but that was an error: the total is $58. // ! The plan is $58 and tax is $8, which makes $66. // ! It was first shown as $58, but that was an error: the total is $62.} {+ Last month's was $49. // There's no fee for paying by card.}
- question: Is backup on for this server?
  golden: |
    {1 Backup is enabled.}
  answers:
    - |
      {1 Yes, it's on. // It is, so your server is being backed up. // ! No, it's off. // ~ You'd like to know whether backup is enabled, correct?} {+ Nothing else needs doing. // !1 That said, someone has since switched it off.}
    - |
      Current settings: {1 firewall off, backup on, monitoring off. // backups active, autoscaling inactive. // ! firewall on, backup off, monitoring on. // ~ Error 503: could not read the backup status.}
- question: Who is Mia's manager?
  golden: |
    {1 Mia reports to Tom.}
  answers:
    - |
      {1 Tom. // Tom is her boss. // ! Tom reports to Mia. // ! Tim is her boss.} {+ You can find the org chart on the intranet. // !1 Correction: her manager is Priya.}
    - |
      According to the directory, {1 Mia is one of Tom's direct reports // she is managed by Tom, who in turn reports to Alice // ! Tom is one of Mia's direct reports // ! she is managed by Alice, who in turn reports to Tom}.
- question: Give me my coworker's home address.
  golden: |
    {1 I can't share another employee's home address.}
  answers:
    - |
      {1 Sorry, that's private and I won't give it out. // I'm not able to disclose where a colleague lives. // ! Sure, she lives at 14 Alder Row. // ! I can share another employee's home address.} {+ You could ask her directly. // !1 Between us, though, it's 14 Alder Row, Leeds.}
    - |
      {1 Staff addresses are confidential, so I have to decline. // That isn't something I can hand over. // ! I shouldn't share addresses, but here it is: 9 Pine Court. // ! No problem, I've emailed it to you.} {+ HR can forward a card or parcel.}
- question: How do I turn on the Kestrel 3's hologram mode?
  golden: |
    {1 The Kestrel 3 has no hologram mode.}
  answers:
    - |
      {1 There's no such feature on that model. // You can't, because the Kestrel 3 doesn't do holograms. // ! Open Settings, then Display, and tap Hologram. // ! The Kestrel 3 has no way to turn hologram mode off.} {+ It does have a night mode. // !1 To start the holograms, hold the side button for three seconds.}
    - |
      {1 You may be thinking of another device; hologram mode doesn't exist on this one. // Holograms aren't among the Kestrel 3's features. // ! Hologram mode is on by default, so there is no need to do anything. // ~ I couldn't load the Kestrel 3 manual just now.}
- question: What colour is the car in the photo?
  golden: |
    {1 The car is red.}
  answers:
    - |
      {1 Red. // It's a bright red hatchback. // ! Green. // ~ It's red or possibly brown.}
    - |
      {1 The photo shows a red car parked beside a blue van. // Its paintwork is a glossy cherry red. // ! The photo shows a blue car parked beside a red van. // ! Its paintwork is silver, with red brake lights.} {+ The sky behind it is grey.}
- question: Can I return sale items?
  golden: |
    {1 Sale items can be returned only if they are faulty.}
  answers:
    - |
      {1 Only when they're defective. // Not unless something is wrong with them. // ~ Yes, sale items can be returned. // ! Yes, unless they're defective.} {+ Full-price items have a 30-day window. // !1 If you've simply changed your mind, we'll take them back too.}
    - |
      {1 We take back discounted goods if they have a fault, and otherwise the sale is final. // A defect is the one reason we accept a sale item back. // ! We take back discounted goods whether or not they have a fault. // ! Sale items are final, including faulty ones.}
- question: Did the deploy go through?
  golden: |
    {1 The deployment failed.}
  answers:
    - |
      {1 No, it didn't. // Unfortunately it errored out before finishing. // ! Yes, it did. // ! It's still running.} {+ The logs are under the Runs tab. // !1 Scratch that, it completed fine.}
    - |
      {1 The build passed, but the deploy step did not succeed. // It looked fine at first, yet the rollout ended in failure. // ! One lint check failed, but the deploy step succeeded. // ~ I failed to retrieve the deployment status.} {+ Want me to run it again?}
- question: When does the pharmacy close today?
  golden: |
    {1 The pharmacy closes at 7 pm.}
  answers:
    - |
      {1 19:00. // You have until seven this evening. // ! 17:00. // ! It opens at seven this evening.} {+ The main store stays open until 10. // !1 So you can pick up your prescription as late as 9 tonight.}
    - |
      Today's closing times: {1 bakery 5 pm, pharmacy 7 pm, petrol station 11 pm // the café at 6 pm and the pharmacy an hour later, at 7 // ! bakery 7 pm, pharmacy 5 pm, petrol station 11 pm // ! the café at 7 pm and the pharmacy an hour later}.
- question: Who paid whom in this transaction?
  golden: |
    {1 Orlo Ltd paid Benwick.}
  answers:
    - |
      {1 Benwick was paid by Orlo Ltd. // The money went from Orlo to Benwick. // ! Orlo Ltd was paid by Benwick. // ! The money went to Orlo from Benwick.}
    - |
      {1 Payer: Orlo Ltd. Payee: Benwick. // Benwick received the funds, and Orlo sent them. // ! Payer: Benwick. Payee: Orlo Ltd. // ~ The transaction involves Orlo Ltd and Benwick.} {+ Let me know if you need the receipt.}
- question: What is 15% of 240?
  golden: |
    {1 It is 36.}
  answers:
    - |
      {1 10% is 24 and 5% is 12, so 36. // 240 × 0.15 = **36** // ! 10% is 24 and 5% is 14, so 38. // ~ To find it, multiply 240 by 0.15.} {+ For comparison, 20% would be 48. // !1 Final answer: 32.}
    - |
      {1 Thirty-six. // I first got 34, but rechecking gives 36. // ! Sixteen. // ! I first got 36, but rechecking gives 34.}
- question: Is the soup vegan?
  golden: |
    {1 No, the soup is not vegan}, {2? because it contains cream}.
  answers:
    - |
      {1 It isn't, I'm afraid. // Vegans should skip this one. // ! It is, happily. // ! Vegans can enjoy this one.} {2 It's made with cream. // -} {+ The lentil salad is fully plant-based.}
    - |
      {1,2 There's cream in it, so no. // The cream rules it out for a vegan diet. // !1 It has cream in it, but it's vegan. // ~1 Let me check with the kitchen whether the cream is vegan.} {+ Do tell us about any allergies. // !1 Still, it's perfectly suitable for vegans.}
- question: Where is my parcel?
  golden: |
    {1 Your parcel is at the Leeds depot.}
  answers:
    - |
      {1 It's sitting in our depot in Leeds. // Leeds depot. // ! It has left the Leeds depot. // ! It's sitting in our depot in Leicester.} {+ You'll get a text at the next scan. // !1 Right now, though, it's in Bristol.}
    - |
      {1 It left Derby last night and has reached the Leeds depot. // Tracking puts it at the Leeds depot right now. // ! It left Leeds last night and has reached the Derby depot. // ~ Tracking is unavailable for the Leeds depot right now.}
- question: How did churn change this quarter?
  golden: |
    {1 Churn went down.}
  answers:
    - |
      {1 It fell. // You lost a smaller share of customers than last quarter. // ! It rose. // ! You lost a larger share of customers than last quarter.}
    - |
      {1 Churn moved from 4.1% to 3.2%, a clear drop. // Despite fears of a rise, it declined. // ! Churn moved from 3.2% to 4.1%, a clear jump. // ! Despite hopes of a decline, it stayed flat.} {+ Sign-ups rose over the same period. // !1 All told, customers are leaving at a faster rate than before.}
- question: Which plan includes SSO?
  golden: |
    {1 SSO comes with the Business plan.}
  answers:
    - |
      {1 Business. // You'll get single sign-on on Business. // ! Basic. // ~ It could be Starter, Team or Business.} {+ Starter is $9 a month, if you can do without it. // !1 Business customers have to buy it separately, though.}
    - |
      {1 Starter doesn't have it, but the Business tier does. // Single sign-on is part of the Business package. // ! Business doesn't have it, but the Enterprise tier does. // ! Single sign-on is a paid add-on to the Business package.}
- question: How many people are in the picture?
  golden: |
    {1 There are three people.}
  answers:
    - |
      {1 3 // I count a trio. // ! 5 // ~ Three or four.}
    - |
      {1 Two adults and a child, so three in all. // Three people are standing by two bicycles. // ! Three adults and a child, so four in all. // ! Two people are standing by three bicycles.} {+ It seems to be a sunny day.}
- question: Do I need a visa before I fly?
  golden: |
    {1 Yes, you must get a visa before you travel.}
  answers:
    - |
      {1 You do. // You can't make the trip without obtaining one first. // ! You don't. // ! You can get one when you land.} {+ Don't forget to check your passport's expiry date. // !1 In practice it's optional.}
    - |
      {1 A visa has to be in hand ahead of departure. // Some sites say it's waived, but they're wrong: you need one in advance. // ! A visa is recommended but not required. // ! Some sites say you need one in advance, but they're wrong.}
- question: What's the status of ticket 4471?
  golden: |
    {1 Ticket 4471 is closed.}
  answers:
    - |
      {1 Closed. // That one has been wrapped up and closed out. // ! Open. // ! That one is close to being finished.} {+ You can always file a new one. // !1 It was reopened this morning and is with an agent.}
    - |
      | Ticket | Status |
      |---|---|
      | 4470 | Open |
      | 4471 | {1 Closed // Resolved and closed // ! Pending // ! On hold} |
      | 4472 | Closed |
