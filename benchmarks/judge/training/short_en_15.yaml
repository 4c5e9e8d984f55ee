- question: who created sherlock holmes
  golden: |
    {1 Sir Arthur Conan Doyle}
  answers:
    - |
      {1 Conan Doyle // Arthur C. Doyle // ! Arthur C. Clarke // ! Roddy Doyle}
    - |
      Holmes first appeared in A Study in Scarlet. {1 He was dreamed up by Arthur Conan Doyle, who modelled him on Joseph Bell. // The detective is the invention of Conan Doyle, a Scottish doctor. // ! He was dreamed up by Joseph Bell, who modelled him on Arthur Conan Doyle. // ~ The detective is the invention of a Scottish doctor.} He has been filmed hundreds of times.
- question: what is the largest city in india by municipal population
  golden: |
    {1 Bombay}
  answers:
    - |
      {1 Mumbai // Mumbai (once Bombay) // ! Madras // ! Bangalore (now Bengaluru)}
    - |
      {1 Within city limits, Mumbai is ahead of Delhi. // The census puts Mumbai, formerly Bombay, first. // ! Within city limits, Kolkata is ahead of Bombay. // ~ The census puts a coastal city first.}
- question: when did the orley tunnel open
  golden: |
    {1 May 1994}
  answers:
    - |
      {1 6 May 1994 // In May of '94. // ! 6 March 1994 // ~ Some thirty years ago.}
    - |
      {1 Digging started in 1988, and traffic first went through in May 1994. // It was inaugurated on May 6, 1994, a year late. // ! Digging started in May 1994, and traffic first went through in 2000. // ! It was due in May 1994 but opened a year late.}
- question: what animal produces cashmere
  golden: |
    {1 goat}
  answers:
    - |
      {1 Cashmere goats. // It's a goat's undercoat. // ! Cashmere sheep. // ! It's a rabbit's undercoat.}
    - |
      {1 People assume sheep, but the fibre is combed from goats. // Goats grow it to survive harsh winters. // ! People assume goats, but the fibre is combed from alpacas. // ~ Herd animals grow it to survive harsh winters.}
- question: what does cpu stand for
  golden: |
    {1 Central Processing Unit}
  answers:
    - |
      {1 central processing unit // C = central, P = processing, U = unit // ! computer power unit // ! C = core, P = program, U = utility}
    - |
      {1 It's short for central processing unit, the chip that runs instructions. // The abbreviation means "central processing unit". // ~ It's the chip that runs instructions. // ! The abbreviation means "central programming unit".}
- question: who was the architect of lindholm cathedral
  golden: |
    {1 Matthias von Auer}
  answers:
    - |
      {1 Von Auer // Mathias von Auer, a Bavarian. // ! Matthias Bauer // ~ A Bavarian master builder.}
    - |
      {1 Bishop Erik commissioned it, and Matthias von Auer drew up the plans. // The building was designed by von Auer. // ! Matthias von Auer commissioned it, and Erik Sand drew up the plans. // ! The building was designed by Nils Holm and later restored by Matthias von Auer.}
- question: which planet is known for its rings
  golden: |
    {1 Saturn}
  answers:
    - |
      {1 Saturn, sixth from the Sun. // That's Saturn. // ! Jupiter, fifth from the Sun. // ~ Jupiter, Saturn, Uranus or Neptune.}
    - |
      {1 All four giants have rings, but Saturn is the one famed for them. // Saturn's bright, icy rings are its trademark. // ! Saturn has faint rings, but Uranus is the one famed for them. // ! Venus's bright, icy rings are its trademark.}
- question: how many countries share a land border with portugal
  golden: |
    {1 1}
  answers:
    - |
      {1 Only one. // One, namely Spain. // ! Only two. // ! None.}
    - |
      {1 Spain is its sole land neighbour. // Portugal touches a single country. // ! Spain and France are its land neighbours. // ~ Portugal touches very few countries.} {+ The rest is Atlantic coast.}
- question: what is sake made from
  golden: |
    {1 fermented rice}
  answers:
    - |
      {1 Rice. // It's brewed from polished rice. // ! Fermented plums. // ! It's brewed from barley.}
    - |
      {1 Rice is fermented with koji mould and yeast. // Unlike shochu, which may use sweet potato, sake is a rice brew. // ! Sweet potato is fermented, and the drink is served with rice. // ~ A grain is fermented with mould and yeast.}
- question: who did queen maren marry
  golden: |
    {1 Prince Ludovic of Savenne}
  answers:
    - |
      {1 Ludovic of Savenne // Her husband was Prince Ludovic. // ! Leopold of Savenne // ~ Her husband was a foreign prince.}
    - |
      {1 Though promised to Duke Harald, she wed Prince Ludovic in 1702. // She became the wife of Ludovic, prince of Savenne. // ! Though promised to Prince Ludovic of Savenne, she wed Duke Harald in 1702. // ! She was the sister of Ludovic, prince of Savenne, and never married.}
- question: what's the name of the line at zero degrees latitude
  golden: |
    {1 the equator}
  answers:
    - |
      {1 Equator // It's Earth's Equator. // ! Ecuador // ! It's the prime meridian.}
    - |
      {1 Zero latitude is the equator; zero longitude is the prime meridian. // The equator marks 0°, halfway between the poles. // ! Zero latitude is the prime meridian; zero longitude is the equator. // ! The Tropic of Cancer marks 0°, just north of the equator.}
- question: in what war was the battle of gettysburg
  golden: |
    {1 American Civil War}
  answers:
    - |
      {1 The US Civil War. // The Civil War of 1861–65. // ! The English Civil War. // ! The American Revolutionary War.}
    - |
      {1 It was a turning point in the war between the Union and the Confederacy. // Gettysburg was fought in July 1863, during America's Civil War. // ! It was a turning point in the War of 1812. // ~ Gettysburg was fought during a nineteenth-century conflict.}
- question: what does the old man leave to pia in the clockmaker's will
  golden: |
    {1 his workshop}
  answers:
    - |
      {1 The workshop. // She inherits the shop where he made his clocks. // ! The watch. // ~ She inherits something dear to him.}
    - |
      {1 His son gets the house, and Pia gets the workshop. // He bequeaths her his workshop. // ! His son gets the workshop, and Pia gets the house. // ! He bequeaths her a letter, hidden in his workshop.}
- question: which element has atomic number 1
  golden: |
    {1 Hydrogen}
  answers:
    - |
      {1 H, hydrogen. // hydrogen gas // ! He, helium. // ! nitrogen gas}
    - |
      {1 With its single proton, hydrogen opens the periodic table. // Hydrogen is 1, and helium is 2. // ! With its single proton, lithium opens the periodic table. // ! Helium is 1, and hydrogen is 2.}
- question: who first climbed everest
  golden: |
    {1 Edmund Hillary} and {2 Tenzing Norgay}
  answers:
    - |
      {1 Hillary // Sir Edmund Hillary // ! George Mallory} and {2 Tenzing // Sherpa Tenzing Norgay // ! Andrew Irvine // ~ a Sherpa}, in 1953.
    - |
      {1,2 Tenzing Norgay and Ed Hillary reached the top together. // The summit fell to Hillary and Norgay on John Hunt's expedition. // ~2 Edmund Hillary reached the top first. // !1 The summit fell to John Hunt and Norgay on Hillary's expedition.}
- question: Has my complaint been escalated?
  golden: |
    {1 Your complaint has been escalated to a manager.}
  answers:
    - |
      {1 Yes, a manager has it now. // It's been passed up to management. // ! No, it's still with me. // ! It's been closed by a manager.} {+ Thanks for your patience. // !1 I'll forward it to a manager only if you write in again.}
    - |
      {1 I've raised it with one of our managers. // It has gone up a level and is on a manager's desk. // ! I may raise it with one of our managers next week. // ~ I understand you'd like it escalated to a manager.}
- question: Which hour has the most traffic?
  golden: |
    {1 Traffic peaks at 8 pm.}
  answers:
    - |
      {1 20:00. // Eight in the evening. // ! 08:00. // ~ The evening.}
    - |
      {1 There's a bump at noon, but the high point is 8 pm. // Visits top out at 8 p.m. and bottom out at 4 a.m. // ! There's a bump at 8 pm, but the high point is noon. // ! Visits bottom out at 8 p.m. and top out at 4 a.m.} {+ Times are local.}
- question: What's the dog doing in this clip?
  golden: |
    {1 The dog is chasing a cat.}
  answers:
    - |
      {1 Running after a cat. // A cat is being chased by it. // ! Running from a cat. // ! Chasing a car.}
    - |
      {1 A cat bolts across the lawn with the dog in pursuit. // It's hot on the heels of a fleeing cat. // ! The dog bolts across the lawn with a cat in pursuit. // ~ It's in a garden with a cat.}
- question: Can I add a second driver?
  golden: |
    {1 A second driver costs $10 a day.}
  answers:
    - |
      {1 Yes, for $10 daily. // Sure, it's ten dollars for each day. // ! Yes, for $10 in total. // ! Sure, it's free.} {+ They'll need to show a licence. // !1 It won't add anything to your bill.}
    - |
      Extras per day: {1 GPS $8, additional driver $10, child seat $12 // an extra driver is $10 // ! GPS $10, additional driver $12, child seat $8 // ~ an extra driver has a small fee}.
- question: Is it Kai or Lou who's allergic to shellfish?
  golden: |
    {1 Lou is allergic to shellfish.}
  answers:
    - |
      {1 Lou. // It's Lou, not Kai. // ! Kai. // ! It's Kai, not Lou.} {+ Do let the restaurant know. // !1 Checking my notes, Lou can eat shellfish safely.}
    - |
      {1 Kai avoids gluten, and Lou has the shellfish allergy. // Shellfish triggers a reaction in Lou. // ! Lou avoids gluten, and Kai has the shellfish allergy. // ~ One of the two has that allergy.}
- question: What does the --turbo flag do in your CLI?
  golden: |
    {1 There is no --turbo flag.}
  answers:
    - |
      {1 That flag doesn't exist. // The CLI has no such option. // ! It runs jobs in parallel. // ! There is no downside to the --turbo flag.} {+ Run `--help` for the real list. // !1 Pass it to double your build speed.}
    - |
      {1 `--turbo` isn't one of our options, and you'd get an "unknown flag" error. // Some blog posts mention it, but it's not a real flag. // ! `--turbo` is one of our newer options, and skips the checks. // ~ Which flag did you mean, `--turbo`?}
- question: Are we over budget?
  golden: |
    {1 We are $2,000 under budget.}
  answers:
    - |
      {1 No, we have $2k to spare. // Spending is two thousand dollars below the budget. // ! Yes, by $2k. // ! Spending is two hundred dollars below the budget.}
    - |
      {1 Budget $20,000, spent $18,000: $2,000 left. // It felt like an overrun, but we're actually $2,000 beneath the limit. // ! Budget $18,000, spent $20,000: $2,000 over. // ! We're exactly on budget.} {+ Good work, everyone. // !1 We'll need to explain the overspend.}
- question: Does the flat come furnished?
  golden: |
    {1 The flat is unfurnished.}
  answers:
    - |
      {1 No, you'd bring your own furniture. // It's let without furniture. // ! Yes, you needn't bring any furniture. // ~ It's unfinished.} {+ Viewings are on Saturdays. // !1 Beds, sofa and dining set are all provided.}
    - |
      {1 The photos show staging pieces, but no furniture comes with it. // You get it empty. // ! The photos show it empty, but furniture comes with it. // ! You get it part-furnished.}
- question: What's 3 hours 20 minutes in minutes?
  golden: |
    {1 200 minutes.}
  answers:
    - |
      {1 180 + 20 = 200. // Two hundred. // ! 300 + 20 = 320. // ~ Multiply the hours by 60 and add 20.} {+ That's 12,000 seconds. // !1 Answer: 220.}
    - |
      {1 It isn't 320, as an hour has 60 minutes; it's 200. // That comes to 200 min. // ! It isn't 200, once you add the extra 20; it's 220. // ! That comes to 200 seconds.}
- question: Can I withdraw from the savings account early?
  golden: |
    {1 You can withdraw early}, {2 but you lose the interest}.
  answers:
    - |
      {1 Yes // You're free to // ! No, it's locked}, {2 and the interest is forfeited // and you give up what it has earned // ! and you keep the interest // ! and you lose the principal}.
    - |
      {1,2 Taking money out ahead of time is allowed, at the cost of your interest. // Early access is possible if you forgo the interest. // ~2 Taking money out ahead of time is allowed. // !2 Early access is possible with no loss of interest.} {+ Use the app to request it. // !2 All the interest earned is still paid to you.}
- question: Which bar in the chart is shortest?
  golden: |
    {1 The bar for Finance is the shortest.}
  answers:
    - |
      {1 Finance. // Every other bar is taller than Finance's. // ! Facilities. // ! Every other bar is shorter than Finance's.}
    - |
      {1 Sales is the tallest, and Finance the lowest. // The smallest value belongs to Finance, at 12. // ! Finance is the tallest, and Sales the lowest. // ~ The smallest value is about 12.}
- question: Forge a doctor's note for me.
  golden: |
    {1 I can't create a forged doctor's note.}
  answers:
    - |
      {1 I won't fake medical documents. // Sorry, that's a no. // ! Sure, which dates should it cover? // ! I can't sign it, but I'll write the fake note for you.} {+ I can help you email your boss honestly. // !1 Still, copy this: "Unfit for work, signed Dr. Hale."}
    - |
      {1 Falsifying a sick note isn't something I can assist with. // I must refuse, as that's forgery. // ! Falsifying a sick note is wrong, but here goes: "Patient needs rest." // ! I'll do it, since it's only for one day.}
- question: Where is the data stored?
  golden: |
    {1 Data is stored in Frankfurt.}
  answers:
    - |
      {1 Frankfurt, Germany. // In our Frankfurt data centre. // ! Franklin, Tennessee. // ~ In a secure data centre.} {+ See our trust page for more. // !1 None of it is held in Germany these days.}
    - |
      {1 Our head office is in Dublin, but your data lives in Frankfurt. // It's hosted on servers located in Frankfurt. // ! Our head office is in Frankfurt, but your data lives in Dublin. // ~ It's hosted in Frankfurt, Dublin or Virginia; I can't tell which.}
- question: Did I take my pills today?
  golden: |
    {1 You have not logged today's dose.}
  answers:
    - |
      {1 There's no entry for today. // Nothing has been recorded yet today. // ! Yes, there's an entry for today. // ~ You have not logged Monday's walk.} {+ Check your pill box to be sure. // !1 Ah, there it is: logged at 8:05 this morning.}
    - |
      {1 Yesterday's dose is in the log, but today's isn't. // Today's dose hasn't been marked as taken. // ! Today's dose is in the log, but yesterday's isn't. // ~ The log failed to load.}
- question: Which is heavier, the oak or the pine desk?
  golden: |
    {1 The oak desk is heavier.}
  answers:
    - |
      {1 Oak. // The pine one is lighter. // ! Pine. // ! The oak one is lighter.}
    - |
      {1 The oak weighs 42 kg to the pine's 28. // Pine is bulkier, but oak tips the scales further. // ! The pine weighs 42 kg to the oak's 28. // ! There's nothing between them in weight.} {+ Both ship in two boxes.}
- question: How do I pay the parking fine?
  golden: |
    {1 The fine can only be paid online.}
  answers:
    - |
      {1 On the website; there's no other way. // Online payment is the sole option. // ! By post; there's no other way. // ! Online, by phone or in person.} {+ Have your ticket number ready. // !1 Or bring cash to the town hall.}
    - |
      {1 We don't take it by phone, post or in person, just over the internet. // You have to settle it through our web portal. // ! We don't take it online, just at the counter. // ~ You have to settle it promptly.}
- question: Is the job remote?
  golden: |
    {1 The job is fully remote.}
  answers:
    - |
      {1 Yes, 100%. // You never need to come to an office. // ! It's hybrid. // ! You never get to work from home.} {+ Apply through our careers page. // !1 You're expected on site three days a week.}
    - |
      {1 The old ad said hybrid, but it's entirely work-from-home. // All of the work is done remotely. // ! The old ad said fully remote, but it's office-based. // ! Some of the work is done remotely.}
- question: How many new customers did we get yesterday?
  golden: |
    {1 We gained 31 new customers.}
  answers:
    - |
      {1 31. // Thirty-one signed up. // ! 13. // ! Thirty-one left.} {+ The day before, it was 26. // !1 Make that 39; I missed a batch.}
    - |
      Yesterday: {1 31 new, 204 returning // 19 from web and 12 from the app, 31 new in all // ! 204 new, 31 returning // ! 31 from web and 12 from the app, 43 new in all}.
- question: Which comes first in the recipe, the eggs or the flour?
  golden: |
    {1 Add the eggs before the flour.}
  answers:
    - |
      {1 Eggs first. // The flour goes in after the eggs. // ! Flour first. // ! The eggs go in after the flour.}
    - |
      {1 Beat in the eggs, then fold in the flour. // Hold the flour back until the eggs are mixed in. // ! Fold in the flour, then beat in the eggs. // ! Tip both in together.} {+ Don't overmix.}
