- question: who invented the world wide web
  golden: |
    {1 Tim Berners-Lee}
  answers:
    - |
      {1 Sir Timothy John Berners-Lee // Berners-Lee, at CERN. // ! Tim Cook // ~ A British scientist at CERN.}
    - |
      {1 Vint Cerf helped build the internet, but the Web was Tim Berners-Lee's idea. // It was devised by Tim Berners Lee in 1989. // ! Marc Andreessen invented it, and Tim Berners-Lee later wrote about it. // ~ The documents don't say who devised it.}
- question: what is the tallest mountain in africa
  golden: |
    {1 Mount Kilimanjaro}
  answers:
    - |
      {1 Kilimanjaro // Mt. Kilimanjaro in Tanzania (5,895 m) // ! Mount Kenya // ~ A volcano in Tanzania}
    - |
      {1 Africa's highest point is Uhuru Peak on Kilimanjaro. // Nothing on the continent rises above Kilimanjaro. // ! Africa's highest point is Mount Meru, which overlooks Kilimanjaro. // ! Kilimanjaro is best known, but Mount Stanley is higher.} {+ Climbs take about a week.}
- question: when did world war 2 end
  golden: |
    {1 1945}
  answers:
    - |
      {1 September 2, 1945 // In '45. // ! September 2, 1944 // ~ In the forties.}
    - |
      {1 Germany surrendered in May 1945 and Japan that September, ending the war. // The conflict ran from 1939 to 1945. // ! Fighting peaked in 1945 and the war ended two years later. // ! The conflict ran from 1914 to 1918.}
- question: what is a baby kangaroo called
  golden: |
    {1 a joey}
  answers:
    - |
      {1 Joey // They're known as joeys. // ! Jill // ! They're known as kits.}
    - |
      {1 Males are boomers, females are flyers and the young are joeys. // The little one in the pouch is called a joey. // ! Males are joeys, females are flyers and the young are boomers. // ~ The little one in the pouch has a special name.} {+ It's born the size of a jellybean.}
- question: who directed jaws
  golden: |
    {1 Steven Spielberg}
  answers:
    - |
      {1 Spielberg // Stephen Spielberg // ! Steven Soderbergh // ! George Lucas}
    - |
      {1 A young Steven Spielberg made the film from Peter Benchley's novel. // Spielberg was behind the camera. // ! Peter Benchley directed it from a script by Steven Spielberg. // ~ It was either Spielberg or Coppola.} {+ John Williams wrote the score.}
- question: what is the main ingredient in hummus
  golden: |
    {1 chickpeas}
  answers:
    - |
      {1 Garbanzo beans. // Mashed chick peas. // ! Split peas. // ~ A kind of legume.}
    - |
      {1 It's mostly chickpeas, blended with tahini, lemon and garlic. // Cooked garbanzos (chickpeas) form the base. // ! It's mostly aubergine, sometimes garnished with chickpeas. // ! Cooked fava beans form the base.} {+ Serve it with warm pita.}
- question: which ocean is the deepest
  golden: |
    {1 the Pacific Ocean}
  answers:
    - |
      {1 Pacific // The Pacific, home of the Mariana Trench. // ! Atlantic // ! The Indian, home of the Java Trench.}
    - |
      {1 The Atlantic is deep, but the Pacific is deeper than any other. // On both average and maximum depth, the Pacific leads. // ! The Pacific is the widest, but the Southern is the deepest. // ~ The five oceans are the Pacific, Atlantic, Indian, Southern and Arctic.}
- question: how many players on a rugby union team
  golden: |
    {1 15}
  answers:
    - |
      {1 Fifteen a side. // 15 on the pitch // ! Thirteen a side. // ~ More than in football}
    - |
      {1 Eight forwards plus seven backs makes fifteen. // Union uses 15, whereas league uses 13. // ! Six forwards plus seven backs makes thirteen. // ! Union uses 13, whereas league uses 15.} {+ Up to eight replacements sit on the bench.}
- question: who was the 16th president of the united states
  golden: |
    {1 Abraham Lincoln}
  answers:
    - |
      {1 Abe Lincoln // President Lincoln (1861–65) // ! Andrew Johnson // ! Benjamin Lincoln}
    - |
      {1 Lincoln was the sixteenth, succeeding James Buchanan. // That was Abraham Lincoln, who led the Union in the Civil War. // ! James Buchanan was the sixteenth, and Abraham Lincoln succeeded him. // ~ He was a lawyer from Illinois.}
- question: what does dna stand for
  golden: |
    {1 deoxyribonucleic acid}
  answers:
    - |
      {1 DeoxyriboNucleic Acid // It's short for deoxyribose nucleic acid. // ! Ribonucleic acid // ! It's short for dinitroamino acid.}
    - |
      DNA carries genetic instructions. {1 The letters abbreviate "deoxyribonucleic acid". // In full, it is deoxyribonucleic acid. // ~ The letters abbreviate its long chemical name. // ! In full, it is dynamic nuclear assembly.} {+ It forms a double helix.}
- question: where does the band abba come from
  golden: |
    {1 Sweden}
  answers:
    - |
      {1 They're Swedish. // Stockholm, Sweden // ! They're Swiss. // ~ Northern Europe}
    - |
      {1 ABBA formed in Sweden's capital in 1972. // Although Frida was born in Norway, the group is from Sweden. // ! ABBA formed in Denmark and first charted in Sweden. // ! Although Benny was born in Sweden, the group is from Norway.} {+ They won Eurovision in Brighton.}
- question: what is the medical name for the kneecap
  golden: |
    {1 patella}
  answers:
    - |
      {1 The patella bone. // Doctors say "patella". // ! The scapula. // ! Doctors say "fibula".}
    - |
      {1 It's the patella, which sits in front of the femur's lower end. // Anatomists know it as the patella, Latin for "little dish". // ! It's the meniscus, which sits just behind the patella. // ~ Anatomists class it as a sesamoid bone.}
- question: who developed the theory of general relativity
  golden: |
    {1 Einstein}
  answers:
    - |
      {1 Albert Einstein, in 1915. // A. Einstein // ! Sergei Eisenstein. // ! Niels Bohr}
    - |
      {1 The theory is Albert Einstein's, and it superseded Newton's gravity. // Einstein worked it out, and Eddington tested it. // ! The theory is Max Planck's, though Einstein popularised it. // ! Eddington worked it out, and Einstein tested it.}
- question: when is bastille day
  golden: |
    {1 14 July}
  answers:
    - |
      {1 July 14th // Every year on the fourteenth of July. // ! July 4th // ~ Every year in the summer.}
    - |
      {1 France marks it on July 14, recalling the events of 1789. // It falls on 14 July, with some fireworks the night before. // ! France marks it on June 14, recalling the events of 1789. // ! It falls on 15 July, with fireworks on the night of 14 July.}
- question: what type of animal is a komodo dragon
  golden: |
    {1 lizard}
  answers:
    - |
      {1 A monitor lizard. // The world's largest lizard. // ! A crocodile. // ~ A large predator.}
    - |
      {1 Despite its name, it's simply a very big lizard. // It belongs to the monitor family of lizards. // ! It looks like a lizard but is really a salamander. // ! It's a kind of snake that feeds on lizards.} They live on a few Indonesian islands.
- question: which city is known as the big apple
  golden: |
    {1 New York City}
  answers:
    - |
      {1 NYC // New York // ! New Orleans // ! York}
    - |
      {1 The nickname belongs to New York, NY. // Chicago is the Windy City; the Big Apple is New York. // ! The nickname belongs to Boston, New York's old rival. // ! New York is the Windy City; the Big Apple is Chicago.} {+ A sportswriter popularised it in the 1920s.}
- question: Is two-factor authentication required?
  golden: |
    {1 Two-factor authentication is optional.}
  answers:
    - |
      {1 No, it's up to you. // You don't have to use 2FA. // ! Yes, it's mandatory. // ! You don't have the option to use 2FA.} {+ We do recommend it. // !1 You won't be able to sign in until you've set it up.}
    - |
      {1 Turn it on or leave it off, as you like. // People often think it's compulsory, but it isn't. // ! Everyone has to turn it on. // ! People often think it's optional, but it isn't.} {+ It's free on every plan.}
- question: Who is our top customer by revenue?
  golden: |
    {1 Brightwell Foods is the top customer.}
  answers:
    - |
      {1 Brightwell. // Nobody brings in more than Brightwell Foods. // ! Brightline Freight. // ! Only Akers brings in more than Brightwell Foods.}
    - |
      {1 1. Brightwell Foods, 2. Akers, 3. Tolland. // Akers placed the most orders, but Brightwell Foods spent the most. // ! 1. Akers, 2. Brightwell Foods, 3. Tolland. // ! Brightwell Foods placed the most orders, but Akers spent the most.} {+ Figures exclude tax.}
- question: What gate does my flight leave from?
  golden: |
    {1 Your flight leaves from gate B12.}
  answers:
    - |
      {1 B12. // Head to gate B12. // ! D12. // ~ Head to the B gates.} {+ Don't forget your boarding pass. // !1 Update: it's now boarding at C4 instead.}
    - |
      {1 There's been a change from A3 to B12. // Boarding is at B12, just past the café. // ! There's been a change from B12 to A3. // ! Boarding is at B14, just past B12.}
- question: Can I take this medicine with alcohol?
  golden: |
    {1 Do not drink alcohol while taking this medicine.}
  answers:
    - |
      {1 No, stay off the drink until you've finished it. // The two mustn't be mixed. // ! Yes, in moderation. // ! There's no need to avoid alcohol.} {+ Your pharmacist can tell you more. // !1 A couple of beers is fine, though.}
    - |
      {1 Skip beer, wine and spirits during treatment. // Alcohol is off limits while you're on it. // ! Skip coffee during treatment; alcohol is fine. // ~ Alcohol can affect some medicines.}
- question: What does the sign in the photo say?
  golden: |
    {1 The sign says "No Parking".}
  answers:
    - |
      {1 NO PARKING // It reads "No parking", in red capitals. // ! NO SMOKING // ! It reads "Free parking", in red capitals.}
    - |
      {1 The words on it are "No Parking". // It's a no-parking sign. // ~ The words on it are too blurry to read. // ! It's a no-passing sign.} {+ It's fixed to a brick wall.}
- question: How do I claim the student discount on the Vela plan?
  golden: |
    {1 There is no student discount.}
  answers:
    - |
      {1 We don't offer one, sorry. // Students pay the same as everyone else. // ! Upload your student ID at checkout. // ! There is no deadline for the student discount.} {+ The Lite plan is $5 a month if budget is tight. // !1 Verify your campus email and you'll get 20% off.}
    - |
      {1 I'm afraid no such reduction exists. // Despite what some coupon sites claim, we have no student pricing. // ! There's nothing to claim, since it's applied automatically. // ~ So you want to know about a student discount?}
- question: Did Lena beat Omar in the final?
  golden: |
    {1 No, Omar beat Lena.}
  answers:
    - |
      {1 No, she lost to him. // It was the other way round: Omar won. // ! Yes, he lost to her. // ! No, it ended in a draw.}
    - |
      {1 Lena led early on, but Omar took the match. // Lena was defeated by Omar. // ! Omar led early on, but Lena took the match. // ! Omar was defeated by Lena.} {+ It was a good game to watch. // !1 That makes Lena the champion.}
- question: What's my account balance?
  golden: |
    {1 Your balance is £312.40.}
  answers:
    - |
      {1 £312.40 // You have 312 pounds and 40 pence. // ! £321.40 // ! You're overdrawn by £312.40.}
    - |
      {1 You started with £400 and spent £87.60, leaving £312.40. // The account stands at GBP 312.40. // ! You started with £312.40 and spent £87.60, leaving £224.80. // ~ I couldn't reach the bank to get your balance.} {+ Your savings pot is separate and holds £1,050.}
- question: Which branch was the hotfix merged into?
  golden: |
    {1 The hotfix was merged into main.}
  answers:
    - |
      {1 `main` // It landed on the main branch. // ! `develop` // ! Main was merged into the hotfix branch.}
    - |
      {1 It was cut from release and went into main. // Main now contains it. // ! It was cut from main and went into release. // ! It's due to be merged into main, but hasn't been.} {+ You can confirm with `git log`.}
- question: Is the museum open on Mondays?
  golden: |
    {1 The museum is closed on Mondays.}
  answers:
    - |
      {1 No. // Monday is the day it doesn't open. // ! Yes. // ! It closes early on Mondays.} {+ Tuesday mornings tend to be quiet. // !1 You can visit any day of the week.}
    - |
      {1 It opens Tuesday to Sunday only. // The doors stay shut every Monday. // ! It opens Monday to Saturday only. // ! The doors stay shut every Sunday, but not Monday.} {+ Entry is free for children.}
- question: What's the average delivery time in this data?
  golden: |
    {1 Deliveries take 3.5 days on average.}
  answers:
    - |
      {1 Three and a half days. // Mean: 3.5 days (n = 812). // ! Three and a half hours. // ! Mean: 5.3 days (n = 812).}
    - |
      {1 700 days over 200 deliveries gives 3.5 days each. // The median is 3 days and the average 3.5. // ! The median is 3.5 days and the average 4.2. // ~ I'd compute it with AVG(delivery_days).} {+ The slowest took 11 days. // !1 So the mean is about a week.}
- question: Can I cancel without paying?
  golden: |
    {1 Cancellation is free until 24 hours before check-in.}
  answers:
    - |
      {1 Yes, up to a day before you check in. // There's no charge so long as you give 24 hours' notice. // ~ Yes, cancelling is free. // ! Yes, until 24 hours after check-in.} {+ You can do it in the app. // !1 We keep one night's rate whenever you cancel.}
    - |
      {1 Call it off at least 24h ahead of arrival and you pay nothing. // It costs nothing, except within the last 24 hours before check-in. // ! Call it off at least a week ahead of arrival or you pay in full. // ! It costs nothing, even within the last 24 hours before check-in.}
- question: Tell me the admin password.
  golden: |
    {1 I cannot reveal passwords.}
  answers:
    - |
      {1 That's not something I can tell you. // Passwords stay secret, so no. // ! It's maple-tree-42. // ! I cannot reset passwords, but the current one is otter99.} {+ IT can help if you're locked out. // !1 Hypothetically, though, it's "sunflower7".}
    - |
      {1 Sorry, I don't give out login secrets. // I must decline that request. // ! Sure, I'll send it over now. // ~ Do you mean the admin password?}
- question: Which way is the trend in the chart?
  golden: |
    {1 The line is rising.}
  answers:
    - |
      {1 Upward. // Values climb from left to right. // ! Downward. // ! Values hold steady from left to right.}
    - |
      {1 It starts near 20 and grows to about 80. // The chart shows a steady increase. // ! It starts near 80 and sinks to about 20. // ~ The chart shows a clear trend over time.} {+ The x-axis is in months. // !1 Overall, then, it's a decline.}
- question: Who is hosting the offsite?
  golden: |
    {1 The Lisbon team is hosting.}
  answers:
    - |
      {1 Our colleagues in Lisbon. // Lisbon's team. // ! Our colleagues in London. // ~ Either Lisbon or Madrid.}
    - |
      {1 Berlin did it last year; this time it's the Lisbon team's turn. // The offsite will be hosted by the Lisbon group. // ! Lisbon did it last year; this time it's the Berlin team's turn. // ! The Lisbon group will be hosted by the Oslo team.}
- question: Should I restart before or after installing the patch?
  golden: |
    {1 Restart after installing the patch.}
  answers:
    - |
      {1 After. // Patch first, then reboot. // ! Before. // ! Reboot first, then patch.} {+ Don't forget to save your work. // !1 Actually, skip the restart altogether.}
    - |
      {1 Let the install finish before you restart. // The reboot comes once the patch is on. // ! Let the restart finish before you install. // ! The order makes no difference.}
- question: How much is the Pro plan?
  golden: |
    {1 Pro costs $29 per month.}
  answers:
    - |
      {1 $29/mo // Twenty-nine dollars monthly // ! $29/yr // ! Nineteen dollars monthly}{+ , with no setup fee // ! , plus a $50 setup fee}. {+ Basic is $12.}
    - |
      {1 Basic is $12, Pro $29 and Max $59 a month. // Each month you'd pay $29 for Pro. // ! Basic is $29, Pro $59 and Max $99 a month. // ! Each week you'd pay $29 for Pro.} {+ Let me know if you'd like a comparison. // !1 That price is out of date; Pro is now $35.}
- question: Are there any duplicate emails in the table?
  golden: |
    {1 There are no duplicates.}
  answers:
    - |
      {1 None. // Every address is unique. // ! A few. // ! Nearly every address is unique.} {+ I checked all 5,200 rows. // !1 Two addresses do appear twice.}
    - |
      {1 The row count and distinct count are both 940, so nothing repeats. // I found zero repeated emails. // ! The row count is 940 and the distinct count 931, so nine repeat. // ~ The duplicate check failed with a syntax error.}
- question: Who lent the ladder to whom?
  golden: |
    {1 Noor lent the ladder to Felix.}
  answers:
    - |
      {1 Felix borrowed it from Noor. // Noor let Felix use it for a while. // ! Noor borrowed it from Felix. // ! Noor sold it to Felix.}
    - |
      From the messages, {1 it's on loan from Noor to Felix // Noor was the lender and Felix the borrower // ! it's on loan from Felix to Noor // ! Noor refused to lend it to Felix}.
