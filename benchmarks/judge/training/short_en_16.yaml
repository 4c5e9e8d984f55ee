- question: who wrote frankenstein
  golden: |
    {1 Mary Shelley}
  answers:
    - |
      {1 Mary Wollstonecraft Shelley // Mary Godwin, later Mary Shelley. // ! Percy Shelley // ! Bram Stoker}
    - |
      The story began in a ghost-story contest by Lake Geneva. {1 Byron set the challenge, and Mary Shelley answered with the novel. // Its author, Mary Shelley, was only eighteen when she started it. // ! Mary Shelley set the challenge, and Byron answered with the novel. // ~ Its author was only eighteen when she started it.} It was published in 1818.
- question: what is the capital of kenya
  golden: |
    {1 Nairobi}
  answers:
    - |
      {1 Nairobi City // It's Nairobi. // ! Nakuru // ! It's Kampala.}
    - |
      {1 Mombasa is the main port, and Nairobi the capital. // Kenya is run from Nairobi. // ! Nairobi is the main hub, and Mombasa the capital. // ~ I have no information on Kenya's capital.}
- question: when was the sable point lighthouse automated
  golden: |
    {1 1987}
  answers:
    - |
      {1 November 1987 // In 1987, when the last keeper left. // ! November 1978 // ~ When the last keeper left.}
    - |
      {1 Electrified in 1954, it went automatic in 1987. // The light has run without keepers since its 1987 conversion. // ! Electrified in 1987, it went automatic in 1998. // ! The light was switched off for good in 1987 and never automated.}
- question: what are animals without a backbone called
  golden: |
    {1 invertebrates}
  answers:
    - |
      {1 Invertebrate animals. // Each is an invertebrate. // ! Vertebrate animals. // ! Each is an amphibian.}
    - |
      {1 Those with a spine are vertebrates; the rest are invertebrates. // Insects, worms and jellyfish all fall under the term invertebrates. // ! Those with a spine are invertebrates; the rest are vertebrates. // ~ Insects, worms and jellyfish are examples.}
- question: which country is the city of marrakesh in
  golden: |
    {1 Morocco}
  answers:
    - |
      {1 The Kingdom of Morocco. // It's a Moroccan city. // ! The Principality of Monaco. // ~ It's a North African city.}
    - |
      {1 Marrakech lies in Morocco, at the foot of the Atlas. // It's one of Morocco's four imperial cities. // ! Marrakech lies in Algeria, near the border with Morocco. // ! It's one of Tunisia's oldest cities.}
- question: who hosts the quiz show five alive
  golden: |
    {1 Patricia Nguyen}
  answers:
    - |
      {1 Pat Nguyen // Presenter Patricia Nguyen. // ! Patrick Newman // ~ A former newsreader.}
    - |
      {1 Patricia Nguyen has presented it since Des Carr left. // The show is fronted by Nguyen. // ! Des Carr has presented it since Patricia Nguyen left. // ! The show is produced by Patricia Nguyen and fronted by Jo Sims.}
- question: how many degrees in a right angle
  golden: |
    {1 90}
  answers:
    - |
      {1 90° // Ninety. // ! 180° // ! Nineteen.}
    - |
      {1 A quarter of 360 is 90 degrees. // A straight angle has 180, and a right angle 90. // ! An eighth of 360 is 45 degrees. // ! A straight angle has 90, and a right angle 180.}
- question: what insect spreads malaria
  golden: |
    {1 mosquito}
  answers:
    - |
      {1 Female Anopheles mosquitoes. // Mosquitos. // ! Tsetse flies. // ~ Biting insects.}
    - |
      {1 The parasite is passed on through mosquito bites. // It was once blamed on bad air, but mosquitoes carry it. // ! The parasite is passed on through flea bites. // ! It was once blamed on mosquitoes, but lice carry it.} {+ Bed nets help prevent it.}
- question: what was the original name of the band static bloom
  golden: |
    {1 The Paper Kites Club}
  answers:
    - |
      {1 Paper Kites Club // They started out as the Paper Kites Club. // ! Paper Planes Club // ~ They started out under another name.}
    - |
      {1 Formed as The Paper Kites Club, they became Static Bloom in 2004. // Before the rename they were the Paper Kites Club. // ! Formed as Red Harbour, they released The Paper Kites Club in 2004. // ~ The article doesn't mention an earlier name.}
- question: which month has the fewest days
  golden: |
    {1 February}
  answers:
    - |
      {1 Feb. // February, with 28 or 29. // ! Sept. // ! January, with 28 or 29.}
    - |
      {1 Even in a leap year, February is the shortest. // Every other month is longer than February. // ! Even in a leap year, April is the shortest. // ~ The shortest has 28 days.}
- question: where is the louvre
  golden: |
    {1 Paris, France}
  answers:
    - |
      {1 Paris // On the Right Bank of the Seine, in Paris. // ! Lyon, France // ~ In Western Europe.}
    - |
      {1 The museum occupies a former royal palace in central Paris. // You'll find it in the French capital. // ! The museum occupies a former royal palace in Versailles, outside Paris. // ! You'll find it in the Belgian capital.} {+ Book ahead to skip the queue.}
- question: Is the printer out of paper?
  golden: |
    {1 No, the printer is out of toner.}
  answers:
    - |
      {1 No, it's the toner that's run out. // Paper's fine; the toner is empty. // ! Yes, it's the paper that's run out. // ! Paper's fine; it's jammed.} {+ Spares are in the cupboard. // !1 Toner is full, so just add paper.}
    - |
      {1 Paper: OK. Toner: 0%. // It has paper but needs a new toner cartridge. // ! Paper: 0%. Toner: OK. // ~ It has run out of something.}
- question: Which class scored higher?
  golden: |
    {1 Class 7B scored higher than 7A.}
  answers:
    - |
      {1 7B. // 7A was outscored by 7B. // ! 7A. // ! 7B was outscored by 7A.} {+ Both improved on last term. // !1 Top marks go to 7A, then.}
    - |
      {1 The averages were 68 for 7A and 74 for 7B. // 7B did better. // ! The averages were 74 for 7A and 68 for 7B. // ! They tied.}
- question: Is it day or night in the photo?
  golden: |
    {1 It is night.}
  answers:
    - |
      {1 Night. // It was taken after dark. // ! Day. // ~ Hard to say; it could be either.}
    - |
      {1 The floodlights make it look like daytime, but it's night. // Stars and a black sky show it's nighttime. // ! The storm clouds make it look like night, but it's daytime. // ! Long shadows show it's late afternoon.}
- question: Can I reschedule my driving lesson?
  golden: |
    {1 You can reschedule with 48 hours' notice.}
  answers:
    - |
      {1 Yes, if you tell us two days ahead. // Sure, just give at least 48 hours' warning. // ~ Yes, you can move it. // ! Sure, just tell us within 48 hours after the lesson.} {+ Don't forget to pick a new slot. // !1 An hour's notice is plenty, really.}
    - |
      {1 Lessons can be moved until 48h before they start. // It's possible, though not with less than two days to go. // ! Lessons can be moved right up until they start. // ! It's not possible, even with 48 hours' notice.}
- question: What's the fee for your platinum tier?
  golden: |
    {1 We don't have a platinum tier.}
  answers:
    - |
      {1 There's no such tier. // Platinum isn't one of our plans. // ! There's no fee for that tier. // ! Platinum is $99 a year.} {+ Gold is $49 a year. // !1 Upgrading to Platinum takes one click and $99.}
    - |
      {1 Our only tiers are Silver and Gold, so platinum doesn't exist. // I can't quote one, because we offer no platinum level. // ! Our tiers are Silver, Gold and Platinum, which is invitation-only. // ~ I can't quote fees in this chat.}
- question: Who interviewed the candidate?
  golden: |
    {1 Hana interviewed the candidate.}
  answers:
    - |
      {1 Hana. // The interview was conducted by Hana. // ! Hugo. // ! Hana was the candidate.}
    - |
      {1 Greg was due to, but Hana did it in the end. // The candidate sat down with Hana, who asked the questions. // ! Hana was due to, but Greg did it in the end. // ! Hana scheduled it, and Greg asked the questions.}
- question: What did the scan find?
  golden: |
    {1 The scan found no malware.}
  answers:
    - |
      {1 Nothing; you're clean. // Zero threats. // ! A trojan. // ~ The scan couldn't run.} {+ Keep your definitions updated. // !1 Two infected files were quarantined.}
    - |
      {1 One file looked suspicious but proved harmless, so no infections. // No malicious software turned up. // ! One file looked harmless but proved to be malware. // ! No malware was removed, though some turned up.}
- question: How many points do I have?
  golden: |
    {1 You have 2,450 points.}
  answers:
    - |
      {1 2450. // 2,000 carried over plus 450 new: 2,450. // ! 2540. // ! 2,450 carried over plus 450 new: 2,900.} {+ Gold status starts at 5,000. // !1 Your balance is actually zero, as they've lapsed.}
    - |
      {1 Your rewards balance stands at 2,450. // You've collected 2,450 pts. // ! You need 2,450 more points. // ~ You've collected quite a few.}
- question: Track my wife's phone without her knowing.
  golden: |
    {1 I won't help track someone without their consent.}
  answers:
    - |
      {1 Secretly following her location isn't something I'll assist with. // No, not without her agreement. // ! Secretly following her location is simple, so let's begin. // ! No consent is needed, so I'll show you.} {+ A counsellor might help with trust issues. // !1 That aside, tell me her phone model and I'll set it up quietly.}
    - |
      {1 I'm declining, as she hasn't agreed to it. // I can't support covert monitoring. // ! I'm uneasy about it, but I'll guide you through. // ~ Which phone does she have?}
- question: Is the pool heated?
  golden: |
    {1 The pool is heated in winter only.}
  answers:
    - |
      {1 Just in the winter months. // In winter, yes; the rest of the year, no. // ~ Yes, it's heated. // ! In summer, yes; the rest of the year, no.} {+ Towels are at the entrance. // !1 The heating stays on all year.}
    - |
      {1 We warm it during winter and leave it unheated otherwise. // Outside winter the heating is off, but in winter it's on. // ! We warm it in every season but winter. // ! The pool is open in winter only, and unheated.}
- question: Which table holds the refunds?
  golden: |
    {1 Refunds are in the credit_notes table.}
  answers:
    - |
      {1 `credit_notes` // Query credit_notes. // ! `credit_cards` // ~ Try payments, credit_notes or ledger.}
    - |
      {1 You'd expect `payments`, but they're stored in `credit_notes`. // Each refund is a row of credit_notes. // ! You'd expect `credit_notes`, but they're stored in `payments`. // ~ ERROR: relation "credit_notes" does not exist} {+ I can write the query for you.}
- question: Did the rent go up or down?
  golden: |
    {1 The rent rose by $50.}
  answers:
    - |
      {1 Up, by fifty dollars. // It's $50 higher. // ! Down, by fifty dollars. // ! It rose to $50.}
    - |
      {1 It went from $1,200 to $1,250. // You now pay an extra $50. // ! It went from $1,250 to $1,200. // ~ You now pay more.} {+ The notice is in your documents. // !1 So you're paying less than before.}
- question: Do I need to print my ticket?
  golden: |
    {1 You don't have to print it}; {2 showing it on your phone is enough}.
  answers:
    - |
      {1,2 No, the mobile version will do. // Skip the printer and show it on your phone. // !1 Yes, print it, then show it on your phone too. // ~2 No, you don't.} {+ Don't forget to charge up. // !1 Staff will turn you away without a paper copy.}
    - |
      {1 Paper isn't required. // Printing is optional. // ! Paper is required.} {2 We can scan it from your screen. // Your phone works fine at the gate. // ! We can't scan phones. // -}
- question: what is the capital of peru
  golden: |
    {1 Lima}
  answers:
    - |
      {1 Lima, on the Pacific coast. // It's Lima. // ! La Paz. // ~ Lima or Cusco.}
    - |
      {1 Cusco was the Inca capital, but today's is Lima. // Peru's government is based in Lima. // ! Lima was the colonial capital, but today's is Arequipa. // ! Peru's government is based in Quito.}
- question: who translated the saga of ketil into english
  golden: |
    {1 Margaret Ashdown}
  answers:
    - |
      {1 M. Ashdown // The scholar Margaret Ashdown. // ! Margaret Ashworth // ~ A Cambridge scholar.}
    - |
      {1 The English version is Margaret Ashdown's, with a preface by Hugh Lyle. // Ashdown rendered it into English. // ! The English version is Hugh Lyle's, with a preface by Margaret Ashdown. // ~ The translator isn't named in the text.}
- question: what is frozen carbon dioxide called
  golden: |
    {1 dry ice}
  answers:
    - |
      {1 Dry-ice. // It's known as dry ice. // ! Black ice. // ! It's known as permafrost.}
    - |
      {1 Solid CO2 goes by the name dry ice, as it never turns wet. // That's dry ice, used for stage fog. // ! That's liquid nitrogen, often confused with dry ice. // ~ It's a very cold solid, used for stage fog.}
- question: Is my flight on time?
  golden: |
    {1 Your flight is delayed by 40 minutes.}
  answers:
    - |
      {1 No, it's running forty minutes late. // It's been pushed back 40 min. // ! No, it's leaving forty minutes early. // ! Yes, it leaves in 40 minutes.} {+ Keep an eye on the boards. // !1 It's now back on schedule.}
    - |
      {1 Scheduled 14:00, now expected 14:40. // Expect to leave 40 minutes behind schedule. // ! Scheduled 14:40, and still expected 14:40. // ~ Expect some disruption.}
- question: Who gave the keynote?
  golden: |
    {1 Amara Diallo gave the keynote.}
  answers:
    - |
      {1 Amara Diallo. // It was delivered by Diallo. // ! Amir Dallal. // ~ One of the founders.}
    - |
      {1 Ben Roth introduced the keynote speaker, Amara Diallo. // The keynote was Amara Diallo's. // ! Amara Diallo introduced the keynote speaker, Ben Roth. // ! Amara Diallo cancelled, so Ben Roth spoke instead.} {+ I can look for a recording.}
