m[100]={[44]2,1,[54]1},n=55,k=2,s,t,p,d,e,b,v,x;main(a){for(t=a=1+1/a;k<3?t
^=3,k?m[n]=k:s&&dprintf(1,"pass"):t<2?x=(v=getchar()+1)&&v-11?v-33&&v-14?x/
10-5?x?1:v:x+v*10:x:!(n=x-539),v|n>0:(n=k);)for(s=k,k=0,p=9;p++<90;)for(d=p
%10%9?9:0,s<3&&dprintf(1,d?" %c":"\n"+p%2,"-ox"[m[p]*a%3]);!m[p]*d--;)for(e
=b=d*10%29-11,v=p;m[v+=e];)m[v]-t?e=-e:e-b?k=p==n?m[v]^=3:k?:p:0;exit(0);}
