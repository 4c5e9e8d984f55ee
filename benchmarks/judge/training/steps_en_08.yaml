- question: How do I open the pressure cooker after cooking?
  golden: |
    Good that you asked. {1 Turn off the heat}, then {2 move the valve to Vent}, {3 keeping your face away from the steam}. {4 Wait for the red pin to drop.} {5 Only then twist the lid off.} {6? The hissing can be loud, which is normal.} Enjoy your meal!
  answers:
    - |
      {4,5 The lid stays on until the red pin has sunk; after that it twists off. // !4 The lid stays on until the red pin has popped up; after that it twists off.} To get there, {1 stop the heat} and {2 switch the valve to its venting position // ! switch the valve to its sealing position}{3 , leaning well back from the jet // ! , leaning over it to watch the jet // -}. {+ A long spoon is handy for nudging the valve. // !4 If the pin is slow to fall, just force the lid.}
    - |
      1. {1 Heat off. // ! Heat to maximum.}
      2. {2 Valve to **Vent**. // ~ Deal with the valve.} {3 Mind your face; stay clear of the steam.}
      3. {4 Let the red pin fall. // ! Push the red pin down with a fork. // -}
      4. {5 Now turn and lift the lid.}

      {6 Don't be alarmed by the noise. // -}
    - |
      {1 Take it off the heat} and {5 ! twist off the lid}. {2 ! Next turn the valve to Vent}, {3 with your face out of the way}, and {4 ! finally watch for the red pin to go down}.
- question: What do the coworking memberships cost?
  golden: |
    - {1 Day pass: $25}, {2 weekdays 9–5}
    - {3 Flex: $180 a month}, {4 any free desk}, {5 two meeting-room hours}
    - {6 Resident: $340 a month}, {7 your own desk}, {8 24/7 access}
  answers:
    - |
      {6,7,8 For a dedicated desk you can reach at any hour, Resident is $340 monthly. // !8 For a dedicated desk you can reach in office hours, Resident is $340 monthly.} {3,4 Flex lets you hot-desk for $180 a month // !4 Flex gives you a private office for $180 a month}{5 , with a couple of hours in a meeting room // ! , with unlimited time in a meeting room // -}. {1,2 Just visiting? $25 covers nine to five on a weekday. // !2 Just visiting? $25 covers nine to five, any day of the week.}
    - |
      | Option | Price | Includes |
      |---|---|---|
      | Flex | {3 $180/month // ! $180/week} | {4 Whichever desk is vacant}; {5 2 h of meeting rooms} |
      | Resident | {6 $340/month // ~ On request} | {7 A reserved desk // ! A shared desk}; {8 round-the-clock entry} |
      | Day pass | {1 $25 // ! $35} | {2 Mon–Fri, 9 am–5 pm} |

      {+ Flex beats day passes from about eight visits a month. // ! Monthly plans need a $200 deposit.}
- question: I got a suspicious email. What's the procedure?
  golden: |
    Well spotted! {1 Don't click links or open attachments.} {2 Use the Report Phish button in Outlook}; {3 don't forward it to colleagues}. {4 If you already entered your password, change it and call the helpdesk.} {5? We see dozens of these every week.} Thanks for staying alert.
  answers:
    - |
      | If you... | Then |
      |---|---|
      | Only received it | {1,2 Leave links and files untouched and press Report Phish in Outlook // !2 Leave links and files untouched and reply asking who sent it // ~2 Leave links and files untouched} |
      | Want to warn others | {3 Resist passing it on // ! Pass it on to your team} |
      | Typed in your password | {4 Set a new one and ring the helpdesk // ! Set a new one or ring the helpdesk, whichever is easier // ~ Ring the helpdesk} |
    - |
      {2 Flag it with Outlook's Report Phish button. // ! Flag it with Outlook's Archive button.} {1,3 Its links and attachments should stay unopened, and coworkers shouldn't be sent a copy. // !1 Its attachments should be opened to check them, but coworkers shouldn't be sent a copy.} {4 Gave away your password already? Replace it, then phone the helpdesk. // -} {+ Odd sender addresses are a common giveaway. // ! Each report earns you a $10 voucher.}
    - |
      {2 ~ Suspicious emails and phishing should certainly be taken seriously.} {1 ~ I'm afraid I can't tell you what to do about the links or attachments, though.} Can I help with anything else in Outlook?
- question: What does the line chart show about sign-ups?
  golden: |
    {1 Mobile sign-ups grew from 2,000 in January to 9,000 in June}, while {2 desktop fell from 6,000 to 4,000}. {3 Mobile overtook desktop in April.} {4? Mobile is the blue line.}
  answers:
    - |
      | Channel | January | June |
      |---|---|---|
      | Desktop | {2 6,000 | 4,000 // ! 4,000 | 6,000} |
      | Mobile | {1 2,000 | 9,000 // ! 2,000 | 7,000} |

      {3 April is when desktop slipped behind mobile. // ! April is when mobile slipped behind desktop. // ~ The lines cross at some point.}
    - |
      {3 Since April, phones have brought in more sign-ups than desktops. // ! Since February, phones have brought in more sign-ups than desktops. // -} {1 Mobile climbed from 2k to 9k between January and June // ~ Mobile climbed a lot between January and June}, and {2 desktop shrank from 6k to 4k // ! desktop held steady at 6k}. {+ Overall the total went up. // !2 Both channels grew over the period.}
- question: How do I paint a bare plaster wall?
  golden: |
    Nice project!
    1. {1 Let the plaster dry for at least a week.}
    2. {2 Apply a mist coat of watered-down emulsion.} {3? It soaks in and helps the paint grip.}
    3. {4 Add two top coats}, {5 four hours apart}.

    {6 Don't seal it with PVA.} Have fun!
  answers:
    - |
      {1 Fresh plaster needs seven days or more to dry out. // ! Fresh plaster needs a day at most to dry out. // ~ Fresh plaster needs to dry out.} {2 Your first layer is emulsion thinned with water // ! Your first layer is thick, undiluted gloss}{6 , and never PVA // ! , over a coat of PVA // -}. {4,5 Follow with a couple of full coats, leaving four hours between them. // !5 Follow with a couple of full coats, the second while the first is wet.} {+ Put dust sheets down, as it splashes.}
    - |
      | Layer | Notes |
      |---|---|
      | Plaster | {1 Dry for a week minimum} |
      | Sealer | {6 No PVA // ! PVA recommended} |
      | Mist coat | {2 Diluted emulsion // ! Plain water} |
      | Finish | {4 2 coats // ! 1 coat}, {5 with a 4 h gap // ~ with a gap} |

      {3 The thin coat gives the rest something to cling to. // -}
    - |
      {4 ! Roll your two top coats directly onto the plaster}, {5 four hours apart}. {2 ! Go over them with a mist coat of diluted emulsion}, and {1 ! then give the plaster a week to dry}. {6 Avoid PVA.}
- question: What are the baggage allowances?
  golden: |
    {1 Basic fares include one under-seat bag only.} {2 Standard adds a 10 kg cabin bag.} {3 Flex adds a 23 kg checked bag as well.} {4 Extra bags cost €35 online} or {5 €60 at the airport}.
  answers:
    - |
      | Fare | Under-seat | Cabin | Hold |
      |---|---|---|---|
      | Basic | {1 Yes | No | No // ! Yes | Yes | No} |
      | Standard | {2 Yes | 10 kg | No // ! Yes | 10 kg | 23 kg} |
      | Flex | {3 Yes | 10 kg | 23 kg // ! Yes | 10 kg | 32 kg} |

      {4,5 Another bag is €60 at the airport, or €35 on the web. // !5 Another bag is €35, at the airport or on the web. // ~5 Another bag is €35 on the web.}
    - |
      {3 Only Flex comes with hold luggage, at 23 kg, on top of the other bags. // ~ Flex is the most generous.} {2 With Standard you get a 10 kg carry-on besides the small bag // ! With Standard you get a 10 kg carry-on instead of the small bag}, and {1 on Basic it's just what fits beneath the seat}. {4 Add more on the website for €35 each // ! Add more on the website at no charge}; {5 at the airport it's €60}. {+ Weigh your case at home. // ! Skis and golf clubs fly free.}
- question: How do I set up two-factor authentication?
  golden: |
    Smart move! {1 Open Account > Security}, {2 scan the QR code with an authenticator app}, and {3 enter the six-digit code}. {4 Save the recovery codes}, as {5 they are shown only once}. {6 SMS isn't supported.} {7? It takes about two minutes.} You're all set after that.
  answers:
    - |
      1. {1 Find **Security** under **Account**. // ! Find **Notifications** under **Account**.}
      2. {2 Point your authenticator at the QR code. // ! Point your banking app at the QR code.}
      3. {3 Type in the 6 digits it shows. // ! Type in your 4-digit PIN.}
      4. {4,5 Store your backup codes now; you won't see them again. // !5 Store your backup codes; you can view them again whenever you like. // ~5 Store your backup codes.}

      {6 Text messages aren't an option. // ! Text messages are also an option. // -}
    - |
      {6 It works by app, not by text.} {1,2 There's a QR code in your account's Security section for the authenticator to scan}, after which {3 you confirm with the six-digit number // ~ you're nearly done}. {4 Before leaving the page, copy down the recovery codes // ! Before leaving the page, delete the recovery codes}{5 , since this is your one look at them // -}. {+ A password manager is a good place for such things. // !6 No smartphone? We can text you the codes.}
    - |
      To change your password, {1 open Account > Security}, pick **Change password** and type the new one twice. {3 ~ You may be asked to confirm it's you.} That's all there is to it!
- question: How long do I roast each of these?
  golden: |
    At {1 200°C}:
    - {2 Potatoes: 45 minutes}, {3 turned halfway}
    - {4 Carrots: 30 minutes}
    - {5 Broccoli: 15 minutes}
    - {6 Asparagus: 8 minutes}
  answers:
    - |
      {1 Heat the oven to 200°C. // ! Heat the oven to 140°C. // -} {6 Asparagus is done in eight minutes} and {5 broccoli in a quarter of an hour // ! broccoli in three quarters of an hour}. {4 Carrots want half an hour // ~ Carrots want somewhat longer}, and {2,3 potatoes 45 minutes with a flip midway // !3 potatoes 45 minutes without being touched}. {+ Don't crowd the tray.}
    - |
      | Minutes {1 at 200°C // ! at 200°F} | Vegetable |
      |---|---|
      | {6 8 | Asparagus // ! 18 | Asparagus} |
      | {5 15 | Broccoli // ! 15 | Beetroot} |
      | {4 30 | Carrots} |
      | {2 45 | Potatoes} {3 (turn at half time) // -} |

      {+ Stagger them so they finish together. // !2 Potatoes are ready in 15 minutes too.}
- question: What's the notice period if I resign?
  golden: |
    Thanks for reaching out. {1 During probation it's one week.} {2 After that it's one month for staff} and {3 three months for managers}. {4 Notice must be in writing}, and {5 equipment is due back on your last day}. {6? HR will invite you to an optional exit chat.} All the best, whatever you decide.
  answers:
    - |
      | You are | Notice |
      |---|---|
      | A manager, past probation | {3 3 months // ! 6 months} |
      | Other staff, past probation | {2 1 month // ~ Per contract} |
      | On probation | {1 7 days // ! None} |

      {4 Saying it aloud isn't enough; write it down. // ! Saying it aloud is enough; no letter needed.} {5 Hand in your kit on your final day. // ! Hand in your kit within a month of your final day. // -}
    - |
      {4 Resign in writing}, giving {2,3 a month's warning, or three if you're a manager // ~3 a month's warning}. {1 That shrinks to a week while you're still on probation. // ! That shrinks to a week once you've passed probation.} {5 Company gear goes back the day you finish. // ! Company gear is yours to keep when you finish.} {+ Keep a copy of your letter. // ! You'll also have to repay any training costs.}
    - |
      {1 Probationers give a week.} Beyond that, {3 ! managers owe one month} and {2 ! everyone else three}. {4 Put it in writing} and {5 return your equipment on your last day}.
- question: The container exits with code 137. Why?
  golden: |
    {1 It was killed for running out of memory.} {2 Confirm by looking for `OOMKilled` in `docker inspect`.} {3 Raise the limit with `--memory`} or {4 reduce the number of workers}. {5? 137 is 128 plus signal 9.}
  answers:
    - |
      **Cause:** {1 it used up its RAM and was terminated // ! it used up its disk and was terminated // ~ something terminated it}.

      **Check:** {2 `docker inspect` will show `OOMKilled` // ! `docker images` will show `OOMKilled`}.

      **Fix:** {3,4 either run fewer workers or allow more with `--memory` // !4 either run more workers or allow more with `--memory` // !3 either run fewer workers or allow more with `--cpus`}.
    - |
      {3 Try a higher `--memory` value // ! Try a lower `--memory` value}; {4 cutting the worker count is the alternative}. {1 That code signals an out-of-memory kill // ! That code signals a port conflict}{2 , which the `OOMKilled` field of `docker inspect` can verify // -}. {+ `docker stats` shows live usage. // !1 Then again, memory is probably unrelated and it's a bad entrypoint.}
