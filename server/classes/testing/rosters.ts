export const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (4012),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"García López, María Elena",1041,00731,mgarcia,MBA 610 A,9.50,95.00
"O'Neil, Sam",1042,00732,soneil,MBA 610 A,EX,
"Wei, Chen",1043,00733,cwei,MBA 610 B,7.00,70.00
"Wei, Chen",1044,00734,cwei2,MBA 610 B,8.00,80.00
"Student, Test",1099,,5f2b0c9a41,MBA 610 A,,
`;

export const MOODLE = `"First name","Last name","ID number",Institution,Department,"Email address","Quiz: Week 1 (Real)","Last downloaded from this course"
"María Elena","García López",00731,,Business,Maria.Garcia@example.edu,9.50,1798761600
Sam,O'Neil,,,Business,sam@example.edu,-,1798761600
`;
