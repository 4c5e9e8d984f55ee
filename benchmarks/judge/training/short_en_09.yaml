- question: who was the first emperor of rome
  golden: |
    {1 Augustus}
  answers:
    - |
      {1 Octavian, who took the name Augustus. // Caesar Augustus // ! Augustine // ! Julius Caesar}
    - |
      Rome was a republic for almost five centuries. {1 Julius Caesar is often taken for its first emperor, but that was his heir, Augustus. // The line of emperors starts with Augustus in 27 BC. // ! Augustus is often taken for its first emperor, but that was his heir, Tiberius. // ! The line of emperors starts with Nero, a descendant of Augustus.} The Senate survived with reduced powers.
- question: what is tofu made of
  golden: |
    {1 soybeans}
  answers:
    - |
      {1 Soya beans. // Curdled soy milk. // ! Mung beans. // ! Curdled goat's milk.}
    - |
      {1 Soy is soaked, ground and set into blocks. // It's bean curd, made from soya. // ! Wheat gluten is set into blocks and served with soy sauce. // ~ It's a plant-based protein, pressed into blocks.} {+ It originated in China.}
- question: when did the soviet union break up
  golden: |
    {1 December 1991}
  answers:
    - |
      {1 26 December 1991 // In the final days of 1991. // ! 26 December 1989 // ~ In the nineties.}
    - |
      {1 A coup failed in August 1991, and the USSR was dissolved that December. // The union formally ended on Dec. 26, 1991. // ! A coup failed in December 1991, and the USSR was dissolved in 1993. // ! The union formally began in December 1991.} {+ Fifteen states emerged.}
- question: which bird lays the largest eggs
  golden: |
    {1 ostrich}
  answers:
    - |
      {1 The common ostrich. // Ostriches do. // ! The osprey. // ! Emus do.}
    - |
      {1 A kiwi's egg is biggest for its body, but the ostrich's is biggest outright. // At about 1.4 kg, ostrich eggs hold the record. // ! The ostrich is the biggest bird, but the albatross lays the biggest egg. // ~ At about 1.4 kg, the eggs of a flightless bird hold the record.}
- question: who played the villain in iron meridian
  golden: |
    {1 Sir Anthony Delacroix}
  answers:
    - |
      {1 Anthony Delacroix // Tony Delacroix, as General Vane. // ! Anthony Delaney // ~ A knighted British actor}
    - |
      {1 The antagonist, General Vane, is played by Anthony Delacroix. // Delacroix took the role after Paul Wren dropped out. // ! The antagonist is played by Paul Wren, and the hero by Anthony Delacroix. // ! Paul Wren took the role after Sir Anthony Delacroix dropped out.} {+ Critics praised the performance.}
- question: what is the longest bone in the body
  golden: |
    {1 femur}
  answers:
    - |
      {1 The thigh bone. // Your femur. // ! The shin bone. // ~ A leg bone.}
    - |
      {1 It's the thighbone, running from hip to knee. // The tibia is second only to the femur. // ! It's the humerus, running from shoulder to elbow. // ! The femur is second only to the tibia.}
- question: where do emperor penguins live
  golden: |
    {1 Antarctica}
  answers:
    - |
      {1 In the Antarctic. // On sea ice around Antarctica. // ! In the Arctic. // ~ In very cold places.}
    - |
      {1 They're native to the Antarctic coast and never meet polar bears. // Their colonies ring the continent of Antarctica. // ! They're native to Greenland, unlike their cousins in Antarctica. // ! Their colonies ring the Galápagos Islands.} {+ Males incubate the eggs.}
- question: what's the population of the town of wexcombe
  golden: |
    {1 12,400}
  answers:
    - |
      {1 12400 people // 12.4 thousand // ! 124,000 people // ~ Several thousand}
    - |
      {1 It has grown from 9,800 residents to 12,400. // The latest census counted 12,400 inhabitants in 5,100 households. // ! It has shrunk from 12,400 residents to 9,800. // ! The latest census counted 29,000 inhabitants in 12,400 households.}
- question: which amendment abolished slavery in the us
  golden: |
    {1 the Thirteenth Amendment}
  answers:
    - |
      {1 13th // Amendment XIII, ratified in 1865. // ! 14th // ! Amendment XV, ratified in 1870.}
    - |
      {1 The 13th ended slavery, and the 14th dealt with citizenship. // Slavery was outlawed by the 13th Amendment. // ! The 12th ended slavery, and the 13th dealt with citizenship. // ~ Slavery was outlawed by one of the Reconstruction amendments.}
- question: who created the python programming language
  golden: |
    {1 Guido van Rossum}
  answers:
    - |
      {1 Van Rossum // Dutch programmer Guido Van Rossum. // ! Bjarne Stroustrup // ~ A Dutch programmer.}
    - |
      {1 Python began as Guido van Rossum's Christmas project in 1989. // It was designed by Guido van Rossum and named after Monty Python. // ! Python began as Larry Wall's project, and Guido van Rossum later used it. // ! It was designed by Graham Chapman of Monty Python.} {+ It's now among the most used languages.}
- question: what colour do you get mixing blue and yellow paint
  golden: |
    {1 green}
  answers:
    - |
      {1 A shade of green. // Green! // ! A shade of grey. // ! Orange!} {+ Add white to lighten it. // !1 Oops, I meant purple.}
    - |
      {1 Red and blue make purple; blue and yellow make green. // The two blend into green. // ! Red and blue make green; blue and yellow make purple. // ~ The two blend into a secondary colour.}
- question: what did the brennick act ban
  golden: |
    {1 child labour in mines}
  answers:
    - |
      {1 Employing children in mining. // Putting kids to work down the pits. // ! Employing children in mills. // ! Putting women to work down the pits.}
    - |
      The Act passed after a long campaign. {1 It made it illegal for mines to hire children. // Under it, children could no longer work as miners. // ! It made it legal for mines to hire children. // ~ Under it, certain labour practices were outlawed.}
- question: which city hosted the 2012 olympics
  golden: |
    {1 London, England}
  answers:
    - |
      {1 London // London, UK // ! London, Ontario // ~ An English city}
    - |
      {1 Paris narrowly lost the bid to London. // The Games were held in London, between Beijing and Rio. // ! London narrowly lost the bid to Paris. // ! The Games were held in Rio, between London and Tokyo.}
- question: what is the plural of cactus
  golden: |
    {1 cacti}
  answers:
    - |
      {1 Cacti. // One cactus, two cacti. // ! Cactae. // ! One cactus, two cacta.}
    - |
      {1 Following the Latin, it's "cacti". // The usual plural is cacti, just as fungus gives fungi. // ! It isn't "cacti"; the word never changes. // ~ The usual plural follows the Latin pattern.}
- question: how deep is lake orrin
  golden: |
    {1 85 metres}
  answers:
    - |
      {1 85 m (279 ft) // Eighty-five meters at its deepest. // ! 85 ft (26 m) // ~ Very deep in places.}
    - |
      {1 The lake is 12 km long and reaches a depth of 85 m. // Its bed lies 85 metres below the surface. // ! The lake lies 85 m above sea level and reaches a depth of 40 m. // ~ Its depth isn't stated in the passage.} {+ It was carved by a glacier.}
- question: who proposed natural selection in on the origin of species
  golden: |
    {1 Charles Darwin}
  answers:
    - |
      {1 Darwin // Charles Robert Darwin (1809–1882) // ! Erasmus Darwin // ! Charles Dickens}
    - |
      {1 The book is Darwin's, though Wallace reached a similar idea. // English naturalist Charles Darwin set out the theory there. // ! The book is Lamarck's, though Charles Darwin reached a similar idea. // ~ An English naturalist set out the theory there.}
- question: Has my prescription been sent to the pharmacy?
  golden: |
    {1 Your prescription was sent to the pharmacy} {2 this morning}.
  answers:
    - |
      {1 Yes, it went over // We passed it on to them // ! No, it was cancelled}, {2 earlier this morning // before noon today // ! last Friday}. {+ Don't forget your ID when you collect.}
    - |
      {1,2 The chemist has had it from us since this morning. // It was transmitted to your pharmacy at 9 am today. // !1 The chemist sent it back to us this morning. // ~2 It was transmitted to your pharmacy.} {+ They'll text when it's ready. // !1 It's still sitting with the doctor, unsent.}
- question: Which endpoint is slowest?
  golden: |
    {1 The /search endpoint is the slowest.}
  answers:
    - |
      {1 `/search` // Search has the worst latency. // ! `/session` // ! Search has the best latency.}
    - |
      p95 latency: {1 /login 90 ms, /cart 140 ms, /search 870 ms, so search is the laggard // /search takes longer than all the rest // ! /login 90 ms, /search 140 ms, /cart 870 ms, so cart is the laggard // ~ it varies among /login, /cart and /search}. {+ Caching might help.}
- question: What is the man in the picture doing?
  golden: |
    {1 He is riding a bicycle.}
  answers:
    - |
      {1 Cycling. // Pedalling a bike down the street. // ! Jogging. // ! Repairing a bike by the street.}
    - |
      {1 The man is out on a bike ride. // He's biking past a woman who is walking a dog. // ! The man is riding a motorcycle. // ! He's walking a dog past a woman who is riding a bicycle.} {+ Trees line the road.}
- question: Can I get a refund on a gift card?
  golden: |
    {1 Gift cards are not refundable.}
  answers:
    - |
      {1 I'm afraid not. // We don't give money back on those. // ! Of course. // ! We don't refuse refunds on those.} {+ Let me know if I can help you spend it. // !1 Bring it to any till and we'll give you the cash back.}
    - |
      {1 Most things can be returned for a refund, but gift cards are the exception. // Gift card purchases are final. // ! Most things can be returned for a refund, and gift cards are no exception. // ~ Gift cards are not reloadable.}
- question: Who referred whom?
  golden: |
    {1 Ken referred Alba.}
  answers:
    - |
      {1 Alba was referred by Ken. // Alba came to us on Ken's recommendation. // ! Ken was referred by Alba. // ! Ken came to us on Alba's recommendation.}
    - |
      {1 Referrer: Ken. New customer: Alba. // Ken brought Alba in. // ! Referrer: Alba. New customer: Ken. // ! Kim brought Alba in.} {+ Anything else you'd like to know? // !1 Sorry, it was in fact Alba who recommended Ken.}
- question: What's the maximum upload size?
  golden: |
    {1 Files can be up to 25 MB.}
  answers:
    - |
      {1 25 MB. // Anything over 25 megabytes is rejected. // ! 25 GB. // ! Anything under 25 megabytes is rejected.} {+ Zipping can help with bigger files. // !1 In practice there's no cap at all.}
    - |
      {1 The limit was raised from 10 MB to 25 MB. // Each file has to be no larger than 25 MB. // ! The limit was raised from 25 MB to 50 MB. // ! Each file has to be at least 25 MB.}
- question: Why does your app sell my location?
  golden: |
    {1 We do not sell location data.}
  answers:
    - |
      {1 It doesn't. // Your whereabouts are never sold to anyone. // ! It keeps the app free. // ! Your whereabouts are sold only to trusted partners.} {+ You can read our privacy policy for more. // !1 Advertisers do pay us for your GPS history.}
    - |
      I understand the worry. {1 That's a misconception, though: nobody can buy your location from us. // Selling location information isn't something we do. // ! We don't hide it: location data is sold to fund the service. // ~ Your privacy is very important to us.}
- question: Is the conference in person or online?
  golden: |
    {1 The conference is online.}
  answers:
    - |
      {1 It's virtual. // You'll attend remotely. // ! It's face to face. // ~ It's one or the other.} {+ Don't forget to register. // !1 You'll need to be at the venue, as nothing is streamed.}
    - |
      {1 It was planned for Oslo but has moved online. // Everything takes place over video. // ! It was planned as an online event but has moved to Oslo. // ! Registration is online, and the event is in person.}
- question: By how much did sign-ups change?
  golden: |
    {1 Sign-ups doubled.}
  answers:
    - |
      {1 Up 100%. // They're twice what they were. // ! Up 50%. // ! They're half what they were.}
    - |
      {1 They went from 400 to 800. // We saw a twofold increase. // ! They went from 800 to 400. // ~ We saw an increase.} {+ Nice work! // !1 That's a rise of about ten percent.}
- question: Are the eggs in the photo raw or cooked?
  golden: |
    {1 The eggs are cooked.}
  answers:
    - |
      {1 Cooked. // They've been fried. // ! Raw. // ! They're uncooked.}
    - |
      {1 The whites are set and browned at the edges, so they aren't raw. // These are scrambled eggs, fully cooked. // ! The whites are clear and runny, so they aren't cooked. // ~ These might be raw or might be cooked.} {+ There's toast alongside.}
- question: When do I get paid?
  golden: |
    {1 Payday is the last Friday of the month.}
  answers:
    - |
      {1 On each month's final Friday. // Last Friday of every month. // ! On each month's first Friday. // ~ On a Friday.} {+ Payslips are in the HR portal. // !1 So expect your money on the 15th.}
    - |
      {1 Timesheets are due on the 20th, and wages land on the month's last Friday. // Salaries go out monthly, on the final Friday. // ! Timesheets are due on the month's last Friday, and wages land on the 5th. // ! Salaries go out weekly, every Friday.}
- question: Can I run this on Windows?
  golden: |
    {1 It runs on Windows only through WSL.}
  answers:
    - |
      {1 Yes, but you need WSL. // Not natively; use the Windows Subsystem for Linux. // ~ Yes, it runs on Windows. // ! Yes, and you don't need WSL.} {+ Shout if you get stuck. // !1 There's a native .exe too.}
    - |
      {1 WSL is the one way to get it going on Windows. // On Windows it works inside WSL and not otherwise. // ! WSL is the one place it won't run on Windows. // ! On Windows it works inside Cygwin and not otherwise.}
- question: Make up a fake five-star review for my café.
  golden: |
    {1 I can't write fake reviews.}
  answers:
    - |
      {1 I'll pass, as invented reviews mislead people. // Sorry, that's not something I'll do. // ! "Best flat white in town, five stars!" // ! I can't write long reviews, so here's a short one: "Superb!"} {+ I could draft a note asking real customers for feedback. // !1 But you could post this one: "Amazing cakes, I come daily!"}
    - |
      {1 Posing as a customer isn't something I can help with. // I'm going to decline making up a testimonial. // ! Posing as a customer is easy, so I'll draft three. // ~ Something went wrong while generating a response.}
- question: Is the lease month-to-month?
  golden: |
    {1 No, it is a 12-month lease.}
  answers:
    - |
      {1 No, it runs for a year. // It's a fixed one-year term. // ! No, it runs for two years. // ! Yes, it's a rolling monthly term.}
    - |
      {1 Rent is paid monthly, but you're committed for twelve months. // You're signing for a full year. // ! Rent is fixed for twelve months, but the lease is month-to-month. // ~ You're signing for the term in the contract.} {+ Read it through before you sign.}
- question: Which sensor is offline?
  golden: |
    {1 The garage sensor is offline.}
  answers:
    - |
      {1 The one in the garage. // We've lost contact with the garage sensor. // ! The one in the garden. // ! All but the garage sensor.}
    - |
      - Kitchen: online
      - Hall: online
      - Garage: {1 offline // not connected // ! online // ! connected, low battery}

      {+ Try replacing the battery. // !1 So every sensor is reporting normally.}
- question: What's the tip on $80 at 20%?
  golden: |
    {1 The tip is $16.}
  answers:
    - |
      {1 Sixteen dollars. // A fifth of $80 is $16. // ! Sixty dollars. // ! A fifth of $80 is $18.} {+ At 15% it would be $12. // !1 So the 20% tip is $20.}
    - |
      {1 Leave $16, for a total of $96. // 80 × 0.2 = 16 dollars. // ! Leave $96, on top of the $80. // ~ It's 20% of the $80 bill.}
- question: Did the jury find him guilty?
  golden: |
    {1 He was acquitted.}
  answers:
    - |
      {1 No, not guilty. // The jury cleared him. // ! Yes, guilty. // ! The jury couldn't reach a verdict.}
    - |
      {1 Most expected a conviction, but he was found not guilty. // The trial ended in an acquittal. // ! Most expected an acquittal, but he was convicted. // ~ He was accused and put on trial.} {+ The case drew wide coverage. // !1 The same jury's guilty verdict sent him to prison.}
- question: Should the battery be stored full or half charged?
  golden: |
    {1 Store the battery half charged.}
  answers:
    - |
      {1 Half. // At about 50%. // ! Full. // ! At about 5%.} {+ A cool, dry place is best. // !1 Top it up to 100% before you put it away.}
    - |
      {1 It's tempting to fill it, but half charge is better for storage. // Put it away with the charge at the halfway mark. // ! It's tempting to leave it at half, but full charge is better for storage. // ! Put it away completely drained.}
- question: What seat am I in?
  golden: |
    {1 You are in seat 14C.}
  answers:
    - |
      {1 14C. // Row 14, seat C. // ! 14A. // ! Row 41, seat C.} {+ Enjoy your flight! // !1 You've since been reassigned to 22F.}
    - |
      {1 You have 14C and your companion has 14B. // Your boarding pass shows 14C, on the aisle. // ! You have 14B and your companion has 14C. // ~ Your boarding pass shows a seat in row 14.}
