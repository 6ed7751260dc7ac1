use std::io::*;fn main(){let(mut m,mut t,mut s,q)=([0;100],4,0,2<<1/std
::env::args().len());for p in[44,55]{m[p]=q;m[p^1]=6-q}while{for i in 9
..82{print!("{:.2}",&" - x o\n"[m[i+i/9]|6>>i%9*3..])}let o=m;[10].
chain(stdin().lock()).lines().flatten().any(|l|(11..89).any(|p|{m=o;
for d in 0..9{let(c,mut v)=(m,p);while{v=v+d*10%29-11;m[v]^t>5}{m[v]=t;
m[p]=t}if p%10%9*m[v]<=o[p]*p{m=c}}m!=o&&{s=0;t!=q||l.trim()==format!(
"{} {}",p%10,p/10)}})||s>0)&&s<2}{if s>0{print!("pass")}t^=6;s+=1}}
