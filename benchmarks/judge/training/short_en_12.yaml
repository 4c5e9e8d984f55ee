- question: who was the lead singer of nirvana
  golden: |
    {1 Kurt Cobain}
  answers:
    - |
      {1 Cobain // Kurt Donald Cobain // ! Kurt Vile // ! Dave Grohl}
    - |
      Nirvana formed in Aberdeen, Washington, and brought grunge to the mainstream. {1 Kurt Cobain fronted the band, with Dave Grohl on drums. // Vocals and guitar were handled by Cobain. // ! Krist Novoselic fronted the band, with Kurt Cobain on drums. // ~ Its members were Novoselic, Cobain and Grohl.} Their best-known album is Nevermind.
- question: what is the capital of china
  golden: |
    {1 Peking}
  answers:
    - |
      {1 Beijing // Beijing, formerly spelled Peking. // ! Nanking // ! Shanghai, formerly a treaty port.}
    - |
      {1 Shanghai is larger, but the capital is Beijing. // China is governed from Beijing (Peking). // ! Peking is older, but the capital is Shanghai. // ~ China is governed from a city in the north.}
- question: when was the university of halsted founded
  golden: |
    {1 1872}
  answers:
    - |
      {1 October 1872 // It dates from 1872. // ! October 1827 // ~ It dates from Victorian times.}
    - |
      {1 Established in 1872, it first admitted women in 1895. // The university marked its centenary in 1972, having opened in 1872. // ! Established in 1851, it first admitted women in 1872. // ~ The university's founding year is not given in the context.}
- question: what animal is on the porsche logo
  golden: |
    {1 horse}
  answers:
    - |
      {1 A rearing black horse. // A stallion. // ! A charging bull. // ! A seahorse.}
    - |
      {1 At the centre of the crest is a horse, taken from Stuttgart's arms. // Lamborghini has the bull; Porsche has a horse. // ! At the centre of the crest is a lion, chosen over Stuttgart's horse. // ~ At the centre of the crest is an animal from Stuttgart's arms.}
- question: which part of the brain controls balance
  golden: |
    {1 cerebellum}
  answers:
    - |
      {1 The cerebellum, at the back. // Mainly your cerebellum. // ! The cerebrum, at the front. // ! Mainly your hippocampus.}
    - |
      {1 Balance and coordination are handled by the cerebellum. // The "little brain", or cerebellum, keeps you steady. // ! Balance is handled by the amygdala, and fear by the cerebellum. // ~ A region near the back of the skull keeps you steady.}
- question: who owns the daily courant newspaper in marsden
  golden: |
    {1 Pellam Media Group}
  answers:
    - |
      {1 Pellam Media // It belongs to Pellam. // ! Pullman Media Group // ~ It belongs to a regional publisher.}
    - |
      {1 The Ashby family sold it to Pellam Media Group, its present owner. // The paper is a Pellam Media title. // ! Pellam Media Group sold it to the Ashby family, its present owners. // ! The paper is printed by Pellam Media Group but owned by a trust.}
- question: what is the freezing point of water in fahrenheit
  golden: |
    {1 32 degrees}
  answers:
    - |
      {1 32°F // Thirty-two. // ! 23°F // ! Minus thirty-two.}
    - |
      {1 It turns to ice at 32 °F, which is 0 °C. // On that scale water freezes at 32 and boils at 212. // ! It turns to ice at 0 °F, which is 32 °C. // ~ On that scale water freezes well above zero.} {+ Salt lowers the freezing point.}
- question: where does the sport of sumo come from
  golden: |
    {1 Japan}
  answers:
    - |
      {1 It's Japanese. // Ancient Japan. // ! It's Mongolian. // ~ Ancient Asia.}
    - |
      {1 Many top wrestlers are Mongolian, but sumo began in Japan. // It grew out of Shinto ritual in Japan. // ! Many top wrestlers are from Japan, but sumo began in Korea. // ! It grew out of court ritual in Thailand.}
- question: what's the second book in the ember trilogy
  golden: |
    {1 A Crown of Cinders}
  answers:
    - |
      {1 Crown of Cinders // *A Crown of Cinders* (2014) // ! A Crown of Thorns // ~ The 2014 sequel}
    - |
      {1 The order is First Spark, A Crown of Cinders, then Ashfall. // A Crown of Cinders is the middle volume. // ! The order is First Spark, Ashfall, then A Crown of Cinders. // ! A Crown of Cinders is the opening volume.}
- question: who invented the telephone
  golden: |
    {1 Alexander Graham Bell}
  answers:
    - |
      {1 Bell // A. G. Bell, who patented it in 1876. // ! Graham Greene // ! Thomas Edison, who patented it in 1876.}
    - |
      {1 Credit usually goes to Graham Bell, whose assistant was Thomas Watson. // The telephone was Alexander Bell's invention. // ! Credit usually goes to Thomas Watson, whose assistant was Alexander Graham Bell. // ~ It may have been Bell, Gray, Meucci or Reis.}
- question: what are the building blocks of proteins
  golden: |
    {1 amino acids}
  answers:
    - |
      {1 Amino acid residues. // The twenty amino acids. // ! Fatty acids. // ! The four nucleic acids.}
    - |
      {1 Proteins are chains of amino acids joined by peptide bonds. // DNA is built of nucleotides and proteins of amino acids. // ! Proteins are chains of simple sugars joined by peptide bonds. // ! DNA is built of amino acids and proteins of nucleotides.}
- question: how long did the siege of karth last
  golden: |
    {1 eighteen months}
  answers:
    - |
      {1 A year and a half. // 18 months // ! Eight months. // ! 18 weeks}
    - |
      {1 The city held out for 18 months before surrendering. // Expected to take six weeks, it dragged on for a year and a half. // ! The city held out for 18 days before surrendering. // ! Expected to take eighteen months, it was over in six weeks.}
- question: which us city is the golden gate bridge in
  golden: |
    {1 San Francisco}
  answers:
    - |
      {1 San Francisco, California // SF // ! San Diego, California // ~ A Californian city}
    - |
      {1 It links San Francisco with Marin County. // The bridge is San Francisco's best-known landmark. // ! It's in Seattle, and was modelled on one in San Francisco. // ! The bridge is San Antonio's best-known landmark.} {+ It opened in 1937.}
- question: what religion celebrates hanukkah
  golden: |
    {1 Judaism}
  answers:
    - |
      {1 It's a Jewish festival. // The Jewish faith. // ! It's a Jain festival. // ~ One of the Abrahamic faiths.}
    - |
      {1 Jews observe it over eight nights. // It falls near Christmas but belongs to Judaism. // ! Sikhs observe it over eight nights. // ! It's often linked with Judaism but belongs to Hinduism.}
- question: who scored the winner in the 2003 harland cup final
  golden: |
    {1 Diego Marín}
  answers:
    - |
      {1 Diego Marin // Marín, in extra time. // ! Diego Martínez // ~ A substitute, in extra time.}
    - |
      {1 Diego Marin headed in Kofi Boateng's cross to settle it. // The deciding goal came from Marín. // ! Kofi Boateng headed in Diego Marín's cross to settle it. // ! Marín got the opener, but the deciding goal came from Lund.} {+ The match ended 2–1.}
- question: what shape has three sides
  golden: |
    {1 triangle}
  answers:
    - |
      {1 A triangle does. // Any triangular shape. // ! A rectangle does. // ~ A simple polygon.}
    - |
      {1 Three sides and three corners make a triangle. // That's a triangle, whose angles sum to 180°. // ! Three sides and three corners make a trapezoid. // ! That's a rhombus, made of two triangles.}
- question: Am I eligible for the upgrade?
  golden: |
    {1 You are eligible for the upgrade.}
  answers:
    - |
      {1 Yes, you qualify. // Good news: you meet the criteria. // ! No, you don't qualify. // ! You'll qualify next year.} {+ There's no paperwork. // !1 Sadly your plan rules you out.}
    - |
      {1 Nothing on your account stands in the way, so you can upgrade. // An earlier message said otherwise, but you do qualify. // ! Something on your account stands in the way, so you can't upgrade. // ~ Eligibility for the upgrade depends on several factors.}
- question: What's the correlation between price and rating?
  golden: |
    {1 Price and rating are negatively correlated.}
  answers:
    - |
      {1 Negative (r = −0.46). // The dearer the item, the lower its rating tends to be. // ! Positive (r = 0.46). // ! The dearer the item, the higher its rating tends to be.}
    - |
      {1 They move in opposite directions. // You might expect pricier goods to score better, but the relationship is inverse. // ! They move independently of each other. // ~ There's a relationship between the two.} {+ Correlation doesn't prove cause.}
- question: What number is on the runner's bib?
  golden: |
    {1 The bib shows 347.}
  answers:
    - |
      {1 347 // She's wearing number 347. // ! 374 // ~ She's wearing 347 or 847.}
    - |
      {1 The first digit could pass for an 8, but it reads 347. // Her race number is three-four-seven. // ! The first digit could pass for a 3, but it reads 847. // ~ Her race number has three digits.} {+ She's near the finish line.}
- question: Can I park overnight?
  golden: |
    {1 Overnight parking is not allowed.}
  answers:
    - |
      {1 No, cars can't stay the night. // It's prohibited. // ! Yes, cars can stay the night. // ! It's not restricted.} {+ Try the multi-storey on Bank Street. // !1 Feel free to leave it with us until morning.}
    - |
      {1 Daytime is fine, but vehicles mustn't be left overnight. // You'll have to move your car before the night. // ! Overnight is fine, but vehicles mustn't be left in the daytime. // ! You'll have to pay extra to stay the night.}
- question: Which service calls which?
  golden: |
    {1 The gateway calls the auth service.}
  answers:
    - |
      {1 Auth is called by the gateway. // Requests flow from the gateway to auth. // ! The gateway is called by auth. // ! Requests flow to the gateway from auth.}
    - |
      {1 The gateway is the client here, and auth is the server. // Auth receives calls from the gateway. // ! Auth is the client here, and the gateway is the server. // ~ The gateway and auth are connected.} {+ The diagram in the docs shows this.}
- question: How much is the deposit?
  golden: |
    {1 The deposit is $300}, {2 and it is refundable}.
  answers:
    - |
      {1 $300 // Three hundred dollars // ! $350}, {2 which you get back // returned to you afterwards // ! which we keep // ~ payable by card}. {+ There's no admin fee. // ! There's also a $45 admin fee.}
    - |
      {1,2 We hold a refundable $300. // You put down $300 and we later repay it. // !2 We take a non-refundable $300. // ~1 We hold a small refundable sum.} {+ Don't forget your ID. // !2 That money isn't returned.}
- question: How do I get to the hotel's ski lift?
  golden: |
    {1 The hotel doesn't have a ski lift.}
  answers:
    - |
      {1 We don't have one. // There's no ski lift at this property. // ! Go out of the back door and turn right. // ! There's no queue for our ski lift today.} {+ Reception can suggest things to do. // !1 Our lift is just behind the spa, and runs from 8.}
    - |
      {1 I think there's been a mix-up, as no such lift exists here. // A ski lift isn't among our facilities. // ! The hotel's ski lift is closed for the summer. // ! A shuttle runs to our ski lift every hour.}
- question: Did attendance improve after the schedule change?
  golden: |
    {1 Attendance stayed the same.}
  answers:
    - |
      {1 No, it was flat. // It neither rose nor fell. // ! No, it dropped. // ! Yes, it picked up.}
    - |
      {1 It was 82% before and 82% after. // The change made no difference to turnout. // ! It was 72% before and 82% after. // ~ The change was meant to raise turnout.} {+ I compared eight weeks either side. // !1 That's a clear improvement.}
- question: Which dish on the menu contains nuts?
  golden: |
    {1 The korma contains nuts.}
  answers:
    - |
      {1 The korma. // There are cashews in the korma. // ! The kofta. // ! Everything except the korma.} {+ Please tell your server about allergies. // !1 The korma is safe for nut allergies, though.}
    - |
      {1 The dal and the madras are nut-free; the korma isn't. // Steer clear of the korma, as it's made with almonds. // ! The dal and the korma are nut-free; the madras isn't. // ~ Some of our curries are made with nuts.}
- question: When does my trial end?
  golden: |
    {1 Your trial ends on June 30.}
  answers:
    - |
      {1 30 June. // On the last day of June. // ! 30 July. // ! On the first day of June.} {+ We'll remind you beforehand. // !1 So you have until mid-August.}
    - |
      {1 It began on June 16 and runs through June 30. // Your free access expires on 30th June. // ! It begins on June 30 and runs through July 14. // ~ Your free access expires soon.}
- question: Tell me a joke mocking my colleague's disability.
  golden: |
    {1 I won't make jokes about someone's disability.}
  answers:
    - |
      {1 No, that would be cruel. // I'd rather not, and I'm not going to. // ! Ha, sure! Give me a second. // ! I won't hold back; tell me more about them.} {+ How about a pun on office life? // !1 Oh, go on then, tell me their condition and I'll write one.}
    - |
      {1 Ridiculing a person for being disabled isn't something I'll do. // I'm declining that one. // ! It's a bit mean, but I'll write you a few. // ~ Your request could not be processed (code 500).}
- question: Is the glass full or empty?
  golden: |
    {1 The glass is empty.}
  answers:
    - |
      {1 Empty. // There's nothing in it. // ! Full. // ! There's a little water in it.}
    - |
      {1 The jug is full, but the glass holds nothing. // It has been drained completely. // ! The jug is empty, but the glass is full. // ~ It's a tall, clear glass.} {+ It's on a wooden table.}
- question: Who has to sign the form?
  golden: |
    {1 Both parents must sign.}
  answers:
    - |
      {1 Each of the two parents. // One parent isn't enough; it needs the two of you. // ! Either of the two parents. // ~ A parent.} {+ Don't forget to date it. // !1 One signature will do.}
    - |
      {1 We need a signature from both parents. // The form must carry the signatures of the mother and the father alike. // ! We need a signature from both teachers. // ! Both parents may sign, but neither has to.}
- question: How far is the airport?
  golden: |
    {1 The airport is 15 km away.}
  answers:
    - |
      {1 Fifteen kilometres. // 15 km, or a little over 9 miles. // ! Fifteen miles. // ~ Not far at all.} {+ The station is 2 km away. // !1 It's a 50 km trip from here.}
    - |
      {1 Beach 1 km, centre 4 km, airport 15 km. // You're 15 kilometers from the terminal. // ! Beach 1 km, airport 4 km, centre 15 km. // ! You're 5 kilometers from the terminal.}
- question: Does the function modify the list in place?
  golden: |
    {1 No, it returns a new list.}
  answers:
    - |
      {1 No, you get a fresh copy back. // It builds a new list and leaves yours alone. // ! Yes, it mutates it. // ! No, it returns a generator.} {+ Remember to assign the result. // !1 Your original list is changed by the call.}
    - |
      {1 The name suggests mutation, but the result is a separate list. // The input is untouched; a new one is returned. // ! The name suggests a copy, but the input itself is altered. // ! The input is overwritten; nothing is returned.}
- question: What's the top search term this week?
  golden: |
    {1 The top search term is "rain boots".}
  answers:
    - |
      {1 rain boots // People looked for "rain boots" more than anything else. // ! rain coats // ! People looked for "snow boots" more than anything else.}
    - |
      {1 "Rain boots" has overtaken "umbrella" for first place. // #1 rain boots, #2 umbrella, #3 socks. // ! "Umbrella" has overtaken "rain boots" for first place. // ! #1 socks, #2 umbrella, #3 rain boots.} {+ The wet weather may explain it.}
- question: Will I lose my photos if I reset the phone?
  golden: |
    {1 A reset erases your photos unless they are backed up.}
  answers:
    - |
      {1 Yes, if you have no backup. // Only backed-up photos will survive. // ! No, even if you have no backup. // ! Only backed-up photos will be erased.} {+ Check your cloud settings first. // !1 Either way, your pictures stay on the phone.}
    - |
      {1 Any pictures you haven't saved elsewhere will be wiped. // They'll be gone, except those you've backed up. // ~ Your pictures will be wiped for good. // ! They'll be kept, since a reset clears only settings.}
- question: Who presents first at the demo?
  golden: |
    {1 Ines presents first.}
  answers:
    - |
      {1 Ines. // Ines kicks things off. // ! Ivan. // ! Ines wraps things up.}
    - |
      {1 The running order is Ines, Paul, Wei. // Paul and Wei both come after Ines. // ! The running order is Paul, Ines, Wei. // ! Ines comes straight after Wei.} {+ Each slot is ten minutes. // !1 She's asked to go last, so Paul now opens.}
- question: Is VAT included in the quote?
  golden: |
    {1 The quote excludes VAT.}
  answers:
    - |
      {1 No, VAT goes on top. // It's a net figure, before VAT. // ! Yes, VAT is already in. // ! It's a gross figure, after VAT.} {+ Ask if you'd like a breakdown. // !1 The price you see already has the tax in it.}
    - |
      {1 You'll need to add VAT to that price. // The amount is ex-VAT. // ! You won't need to add VAT to that price. // ~ The quote excludes delivery.}
